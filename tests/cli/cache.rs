//! Trouble with the cache, or with a toolchain that changes, is never charged to a solution.

use crate::support::{Ran, User, card_file, has_toolchain, toolchain};
use serde_json::Value as Json;
use std::fs::{self, File};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, SystemTime};

const CPP: &str =
    "int climbStairs(int n) { long a = 1, b = 1; while (n--) { b += a; a = b - a; } return a; }";

/// With a cache and temporary folders of the user's own, and `bin` first on the PATH.
fn command(user: &User, arguments: &[&str]) -> Command {
    let mut command = user.command(&[arguments, &["--json"]].concat());
    let path = format!("{}:{}", user.path("bin").display(), std::env::var("PATH").unwrap());
    fs::create_dir_all(user.path("tmp")).unwrap();
    command
        .env("XDG_CACHE_HOME", user.path("cache"))
        .env("TMPDIR", user.path("tmp"))
        .env("PATH", path);
    command
}

fn json(user: &User, arguments: &[&str]) -> Json {
    Ran::from(command(user, arguments).output().unwrap()).json()
}

#[track_caller]
fn accepted(user: &User, file: &str) -> Json {
    let report = json(user, &["check", file, "--practice"]);
    assert_eq!(report["verdict"], "accepted", "{report:#}");
    report
}

/// The cache's files whose path contains `part`.
fn cached(user: &User, part: &str) -> Vec<PathBuf> {
    fn under(path: PathBuf) -> Vec<PathBuf> {
        match fs::read_dir(&path) {
            Ok(entries) => entries.flat_map(|entry| under(entry.unwrap().path())).collect(),
            Err(_) => vec![path],
        }
    }
    let mut files = under(user.path("cache"));
    files.retain(|file| file.to_str().unwrap().contains(part));
    assert!(!files.is_empty(), "nothing cached has `{part}` in its path");
    files
}

/// Zeroes a file from `start` on, keeping its size and its time stamp, as a failing disk may.
fn zero(path: &Path, start: u64) {
    let file = File::options().write(true).open(path).unwrap();
    let before = file.metadata().unwrap();
    file.set_len(start).and_then(|()| file.set_len(before.len())).unwrap();
    file.set_modified(before.modified().unwrap()).unwrap();
}

#[test]
fn zeroed_files_are_made_again() {
    let user = User::new();
    for (language, file) in [("rust", "reference.rs"), ("python", "reference.py")] {
        if has_toolchain(language) {
            user.write(file, card_file("climbing-stairs", file));
            accepted(&user, file);
            let files = cached(&user, "drill");
            files.iter().filter(|file| !file.ends_with("checksums")).for_each(|file| zero(file, 0));
            assert!(accepted(&user, file)["cost"]["reference"].is_object());
        }
    }
}

#[test]
#[ignore = "builds a toolchain's cache again and again; .ci/run runs it"]
fn a_precompiled_header_that_is_damaged_or_refused_is_made_again() {
    if !has_toolchain("cpp") {
        return;
    }
    let user = User::new();
    let real = toolchain("cpp");
    // Once upgraded, this compiler refuses any header that it made before.
    let stub = format!(
        r#"case "$*" in
            *-xc++-header*) "{real}" "$@" && cp "{release}" made-by; exit;;
            *cpp-harness*prelude.hpp) for header; do :; done
                cmp -s "{release}" "${{header%/*}}/made-by" || {{ echo "error: PCH file uses an older PCH format"; exit 1; }};;
        esac
        exec "{real}" "$@""#,
        release = user.write("release", "old").display()
    );
    user.script("bin/g++", &stub);
    user.write("answer.cpp", CPP);
    accepted(&user, "answer.cpp");

    user.write("release", "new");
    accepted(&user, "answer.cpp");
    accepted(&user, "answer.cpp");
    assert_eq!(fs::read_to_string(&cached(&user, "made-by")[0]).unwrap(), "new");

    zero(&cached(&user, ".gch")[0], 1 << 20);
    accepted(&user, "answer.cpp");
}

#[test]
fn a_shim_is_followed_however_often_its_target_moves() {
    if !has_toolchain("javascript") {
        return;
    }
    let user = User::new();
    let real = toolchain("javascript");
    // The shim names the Node that it has chosen, as a real one does.
    user.script(
        "bin/node",
        &format!("read -r chosen < '{}'; echo \"20.0.0 $chosen\"", user.path("chosen").display()),
    );
    user.write(
        "answer.js",
        "const climbStairs = (n, a = 1, b = 1) => n ? climbStairs(n - 1, b, a + b) : a;",
    );
    let choose = |name: &str| {
        symlink(real, user.path(name)).unwrap();
        user.write("chosen", user.path(name).to_str().unwrap());
    };
    for name in ["first", "second", "third"] {
        choose(name);
        accepted(&user, "answer.js");
        fs::remove_file(user.path(name)).unwrap();
    }
    // Even where the old one stays installed.
    for name in ["fourth", "fifth"] {
        choose(name);
        let doctor = command(&user, &["doctor"]).env("PATH", user.path("bin")).output().unwrap();
        assert_eq!(
            Ran::from(doctor).json()["toolchains"][4]["program"],
            user.path(name).to_str().unwrap()
        );
    }
}

#[test]
fn an_old_timing_of_the_reference_is_taken_again() {
    let user = User::new();
    user.write("answer.rs", card_file("climbing-stairs", "reference.rs"));
    let seconds = || accepted(&user, "answer.rs")["cost"]["reference"]["seconds"].as_f64().unwrap();
    assert_eq!(seconds(), seconds());
    let (timing, yesterday) =
        (&cached(&user, "reference-time")[0], SystemTime::now() - Duration::from_secs(86_400));
    File::open(timing).unwrap().set_modified(yesterday).unwrap();
    seconds();
    assert!(timing.metadata().unwrap().modified().unwrap() > yesterday + Duration::from_secs(3600));
}

#[test]
fn a_check_prunes_the_cache_and_sweeps_up_after_a_killed_one() {
    let user = User::new();
    let old = user.write("cache/drill/cpp-harness-0123456789abcdef/header", "");
    File::create(&old).unwrap().set_len(512 << 20).unwrap();
    let right = card_file("dungeon-game", "reference.rs");
    user.write("answer.rs", &right);
    let stall = r#"std::fs::write("running", "").unwrap(); std::thread::sleep(std::time::Duration::from_secs(2)); let columns"#;
    user.write("stalls.rs", right.replacen("let columns", stall, 1));
    let temporary = || fs::read_dir(user.path("tmp")).unwrap().flatten();

    let mut killed = command(&user, &["check", "stalls.rs"]).spawn().unwrap();
    while !temporary().any(|folder| folder.path().join("running").exists()) {
        assert_eq!(
            killed.try_wait().unwrap(),
            None,
            "the check ended before its solution was seen"
        );
        std::thread::sleep(Duration::from_millis(5));
    }
    killed.kill().and_then(|()| killed.wait()).unwrap();
    assert!(temporary().count() > 0 && old.exists());

    accepted(&user, "answer.rs");
    assert_eq!((temporary().count(), old.exists()), (0, false));
    cached(&user, "libdrill_kit.rlib");
}

#[test]
fn a_colon_in_the_caches_path_fails_no_solution() {
    let user = User::new();
    for (language, file) in [("python", "answer.py"), ("java", "answer.java")] {
        if has_toolchain(language) {
            user.write("answer.py", card_file("climbing-stairs", "reference.py"));
            user.write("answer.java", "class Solution { int climbStairs(int n) { return n; } }");
            let mut check = user.command(&["check", file]);
            let ran = Ran::from(check.env("XDG_CACHE_HOME", user.path("a:b")).output().unwrap());
            match language {
                "java" => assert!(ran.expect_code(2).stderr.contains("XDG_CACHE_HOME")),
                _ => drop(ran.expect_code(0)),
            }
        }
    }
}

#[test]
#[ignore = "builds a toolchain's cache again and again; .ci/run runs it"]
fn go_repairs_its_packages_and_ignores_the_users_settings() {
    if !has_toolchain("go") {
        return;
    }
    let user = User::new();
    user.write("answer.go", format!("{}\nvar _ = sort.Ints", card_file("two-sum", "reference.go")));
    let check = || {
        let mut check = command(&user, &["check", "answer.go"]);
        check.env("GOOS", "windows").env("GOFLAGS", "-race");
        Ran::from(check.output().unwrap()).expect_code(0);
    };
    check();
    // Both drill's copy of the package, and the one in Go's own cache.
    let archive = fs::read(&cached(&user, "sort.a")[0]).unwrap();
    let mut copies = cached(&user, "drill/go-");
    copies.retain(|file| fs::read(file).unwrap() == archive);
    assert_eq!(copies.len(), 2);
    copies.iter().for_each(|file| zero(file, 0));
    check();
}
