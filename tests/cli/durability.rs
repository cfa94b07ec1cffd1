//! No printed outcome is lost, whatever happens to the process or the disk.

use crate::daily::solver;
use crate::support::{Ran, User, assert_mentions};
use std::fs;
use std::process::{Child, Stdio};
use std::time::Instant;

fn spawn(user: &User, arguments: &[&str]) -> Child {
    // A killed drill cannot remove its temporary folder, so that goes with the user's.
    user.command(arguments)
        .env("TMPDIR", user.path(""))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn attempts(user: &User) -> usize {
    user.json(&["history"]).as_array().unwrap().len()
}

fn assert_sound(user: &User) {
    let database = rusqlite::Connection::open(user.path("home/drill.db")).unwrap();
    assert_eq!(
        database.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(),
        "ok"
    );
}

#[test]
fn eight_at_once_on_a_new_database_make_one_review() {
    // `give-up` has nothing to compile, so its eight really do meet in the database.
    for command in [["check", "right.rs", "--json"], ["give-up", "174", "--json"]] {
        let user = solver();
        let children = [(); 8].map(|()| spawn(&user, &command));
        let results = children
            .map(|child| Ran::from(child.wait_with_output().unwrap()).expect_code(0).json());
        assert_eq!(results.iter().filter(|result| !result["review"].is_null()).count(), 1);
        assert_eq!(user.json(&["stats"])["reviews"], 1);
        assert_eq!(attempts(&user), 8);
    }
}

#[test]
fn a_kill_at_any_moment_loses_nothing_that_was_printed() {
    for (command, kills) in
        [(["check", "right.rs", "--json"], 8), (["give-up", "174", "--json"], 60)]
    {
        let mut user = solver();
        user.text(&command);
        let began = Instant::now();
        user.text(&command);
        let (whole_run, mut known) = (began.elapsed(), attempts(&user));
        for kill in 0..kills {
            user.wait_days(1);
            let mut child = spawn(&user, &command);
            std::thread::sleep(whole_run * (kill + 1) * 5 / (kills * 4));
            child.kill().unwrap();
            let printed = usize::from(!child.wait_with_output().unwrap().stdout.is_empty());
            let added = attempts(&user) - known;
            assert!((printed..=1).contains(&added), "{printed} printed, {added} recorded");
            known += added;
        }
        assert_sound(&user);
        user.text(&command);
        assert_eq!(attempts(&user), known + 1);
    }
}

#[test]
fn a_full_disk_prints_no_outcome_and_harms_nothing() {
    let mut user = solver();
    // A limit on file size stands in for the disk. The database must be the largest file.
    user.import_failure("minimum-path-sum", "2027-01-01", "slip", &"x".repeat(16 << 20));
    user.text(&["check", "right.rs"]);
    user.wait_days(1);
    let padding = "// padding\n".repeat(20_000);
    user.write("long.rs", padding + &fs::read_to_string(user.path("right.rs")).unwrap());

    let blocks = fs::metadata(user.path("home/drill.db")).unwrap().len() / 512;
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" check long.rs");
    let ran = Ran::from(
        user.program("sh").args(["-c", &script, env!("CARGO_BIN_EXE_drill")]).output().unwrap(),
    );
    let ran = ran.expect_code(2);
    assert_mentions(&ran.stderr, &["drill.db", "nothing was recorded", "space"]);
    assert_eq!((ran.stdout.as_str(), attempts(&user)), ("", 2));
    assert_sound(&user);
    assert_eq!(user.json(&["check", "long.rs"])["review"]["repetitions"], 2);
}
