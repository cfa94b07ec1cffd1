//! Nothing that drill starts runs on without it. Each runaway here ends by itself, should drill
//! fail to stop it.
#![cfg(target_os = "linux")]

use crate::support::{Ran, User, assert_mentions};
use rustix::process::{Pid, Signal, kill_process};
use std::fs;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

/// Starts a check, and gives the id that one of its processes writes to a file named `pid`.
fn check_until_running(user: &User, file: &str) -> (Child, String) {
    let path = format!("{}:{}", user.path("bin").display(), std::env::var("PATH").unwrap());
    fs::create_dir(user.path("tmp")).unwrap();
    let mut command = user.command(&["check", file, "--json"]);
    command.env("TMPDIR", user.path("tmp")).env("PATH", path).stdout(Stdio::piped());
    let mut check = command.stderr(Stdio::piped()).spawn().unwrap();
    loop {
        assert_eq!(check.try_wait().unwrap(), None, "the check ended too soon");
        let mut folders = fs::read_dir(user.path("tmp")).unwrap().flatten();
        let written = folders.find_map(|it| fs::read_to_string(it.path().join("pid")).ok());
        if let Some(pid) = written.filter(|pid| pid.ends_with('\n')) {
            return (check, pid.trim().to_owned());
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Waits until a process is in one of these states of proc(5). One that is gone counts as dead.
#[track_caller]
fn wait_for_state(pid: &str, states: &str) {
    let started = Instant::now();
    loop {
        let stat = fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        let state = stat.rsplit_once(") ").map_or("X", |(_, rest)| &rest[..1]);
        if states.contains(state) {
            return;
        }
        assert!(started.elapsed() < Duration::from_secs(10), "process {pid} is in state {state}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Its first case waits two seconds.
fn user_with_waiting_solution() -> User {
    let user = User::new();
    user.add_card("mine", "");
    let code = r#"fn echo(n: i32) -> i32 {
        static FIRST: std::sync::Once = std::sync::Once::new();
        FIRST.call_once(|| {
            std::fs::write("pid", format!("{}\n", std::process::id())).unwrap();
            std::thread::sleep(std::time::Duration::from_secs(2));
        });
        -1 - n
    }"#;
    user.write("answer.rs", code);
    user
}

#[test]
fn ctrl_z_stops_the_solution_until_drill_continues() {
    let user = user_with_waiting_solution();
    let (check, solution) = check_until_running(&user, "answer.rs");
    kill_process(Pid::from_child(&check), Signal::TSTP).unwrap();
    wait_for_state(&check.id().to_string(), "T");
    let stopped = std::panic::catch_unwind(|| wait_for_state(&solution, "T"));
    kill_process(Pid::from_child(&check), Signal::CONT).unwrap();
    assert_eq!(Ran::from(check.wait_with_output().unwrap()).json()["verdict"], "wrong_answer");
    assert!(stopped.is_ok());
}

#[test]
fn a_solution_that_is_killed_from_outside_has_not_failed() {
    let user = user_with_waiting_solution();
    let (check, solution) = check_until_running(&user, "answer.rs");
    kill_process(Pid::from_raw(solution.parse().unwrap()).unwrap(), Signal::KILL).unwrap();
    let ran = Ran::from(check.wait_with_output().unwrap()).expect_code(2);
    assert_mentions(&ran.stderr, &["something outside drill killed answer.rs"]);
    assert_eq!(user.json(&["history"]), serde_json::json!([]));
}

#[test]
fn what_a_compiler_started_dies_with_drill() {
    let user = User::new();
    let stub = r#"case "$*" in
        *-dM*) printf '#define __GNUC__ 99\n#define __GNUC_MINOR__ 0\n#define __GNUC_PATCHLEVEL__ 0\n';;
        *drill_unit.cpp*) sleep 20 & echo $! > pid; wait;;
    esac"#;
    user.script("bin/g++", stub);
    user.write("answer.cpp", "int climbStairs(int n) { return n; }");
    let (mut check, grandchild) = check_until_running(&user, "answer.cpp");
    check.kill().and_then(|()| check.wait()).unwrap();
    wait_for_state(&grandchild, "ZX");
}

#[test]
fn an_endless_loop_in_a_rust_constant_is_a_compile_error_with_a_line() {
    let user = User::new();
    let code = "fn climb_stairs(n: i32) -> i32 { n + NEVER }\nconst NEVER: i32 = loop {};";
    user.write("answer.rs", code);
    let report = user.json(&["check", "answer.rs"]);
    assert_eq!(report["verdict"], "compile_error");
    let message = report["failure"]["message"].as_str().unwrap();
    assert_mentions(message, &["answer.rs:2", "constant evaluation is taking a long time"]);
}
