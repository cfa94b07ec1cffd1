//! `run`, `--watch` and Ctrl-C.

use crate::support::{User, card_file};
use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::json;
use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::time::Duration;

const CARD: &str = "dungeon-game";

fn interrupt(child: &Child) {
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
}

#[test]
fn run_shows_both_answers_and_records_nothing() {
    let user = User::new();
    user.write("answer.rs", card_file(CARD, "wrong/missing-floor.rs"));
    let results = user.json(&["run", "answer.rs"])["results"].clone();
    assert_eq!(
        (&results[0]["verdict"], &results[1]["verdict"]),
        (&json!("wrong_answer"), &json!("accepted"))
    );
    let own = &user
        .run(&["run", "answer.rs", "--input", "[[-3, 9]]", "--json"])
        .expect_code(1)
        .json()["results"][0];
    assert_eq!((&own["expected"], &own["actual"]), (&json!(4), &json!(1)));
    assert_eq!(user.json(&["history"]), json!([]));
}

#[test]
fn watch_reruns_on_a_save_by_rename_and_enter_submits() {
    let user = User::new();
    let file = user.write("answer.rs", card_file(CARD, "wrong/missing-floor.rs"));
    let mut watch = user
        .command(&["run", "answer.rs", "--watch"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (sender, lines) = std::sync::mpsc::channel();
    let output = BufReader::new(watch.stdout.take().unwrap());
    std::thread::spawn(move || {
        output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
    });
    let sees = |text: &str| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(120)).ok())
            .any(|line| line.contains(text))
    };

    let mut is_as_expected = sees("Wrong answer") && sees("Watching");
    fs::rename(user.write("answer.rs.swap", card_file(CARD, "reference.rs")), file).unwrap();
    is_as_expected &= sees("Right so far") && sees("Watching");
    watch.stdin.take().unwrap().write_all(b"\n").unwrap();
    if !(is_as_expected && sees("Accepted")) {
        watch.kill().unwrap();
    }
    assert_eq!(watch.wait().unwrap().code(), Some(0));
    assert_eq!(user.json(&["stats"])["reviews"], 1);
}

#[test]
fn ctrl_c_ends_the_solution_cleans_up_and_records_nothing() {
    let user = User::new();
    let stall = r#"std::fs::write("pid.tmp", std::process::id().to_string()).unwrap(); std::fs::rename("pid.tmp", "pid").unwrap();
                   std::thread::sleep(std::time::Duration::from_secs(30)); let columns"#;
    user.write("answer.rs", card_file(CARD, "reference.rs").replacen("let columns", stall, 1));
    let temporary = user.path("tmp");
    fs::create_dir(&temporary).unwrap();
    let mut check =
        user.command(&["check", "answer.rs"]).env("TMPDIR", &temporary).spawn().unwrap();
    let solution = loop {
        assert_eq!(check.try_wait().unwrap(), None, "the check ended before its solution was seen");
        if let Some(pid) = fs::read_dir(&temporary)
            .unwrap()
            .flatten()
            .find_map(|folder| fs::read_to_string(folder.path().join("pid")).ok())
        {
            break pid;
        }
        std::thread::sleep(Duration::from_millis(5));
    };
    interrupt(&check);
    assert_eq!(check.wait().unwrap().code(), Some(130));
    assert!(test_kill_process(Pid::from_raw(solution.parse().unwrap()).unwrap()).is_err());
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
    assert_eq!(user.json(&["history"]), json!([]));
}
