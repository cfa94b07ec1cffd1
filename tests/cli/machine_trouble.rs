//! Trouble with the disk or a toolchain is overcome, or is an error. It is never a failed check.

use crate::support::{DOCTOR, Ran, User, assert_mentions, card_file, has_toolchain, toolchain};

/// A user with a right solution, and a `python3` that runs `before_solution` ahead of the harness.
fn user_with_python(before_solution: &str) -> User {
    let (user, real) = (User::new(), toolchain("python"));
    let stub = format!(
        r#"case "$*" in
            *sys.version*) echo 3.11.0; echo "$0"; echo "$0-packages"; exit;;
            *drill_serve*) {before_solution};;
        esac
        exec "{real}" "$@""#
    );
    user.script("bin/python3", &stub.replace("{real}", real));
    user.write("answer.py", card_file("climbing-stairs", "reference.py"));
    user
}

#[track_caller]
fn assert_unrecorded(user: &User, ran: Ran, mentions: &[&str]) {
    assert_mentions(&ran.expect_code(2).stderr, mentions);
    assert_eq!(user.json(&["history"]), serde_json::json!([]));
}

#[test]
fn a_slow_launch_is_waited_for_and_an_endless_one_is_an_error() {
    if !has_toolchain("python") {
        return;
    }
    let delayed = |seconds: u32| {
        let wait = format!("import os, sys, time; time.sleep({seconds})");
        user_with_python(&format!(
            r#"exec "{{real}}" -c '{wait}; os.execv(sys.argv[1], sys.argv[1:])' "{{real}}" "$@""#
        ))
    };
    std::thread::scope(|scope| {
        scope.spawn(|| delayed(4).run_with_own_programs(&["run", "answer.py"]).expect_code(0));
        let user = delayed(60);
        let ran = user.run_with_own_programs(&["check", "answer.py"]);
        assert_unrecorded(&user, ran, &["answer.py had not started"]);
    });
}

#[test]
fn an_interpreter_that_cannot_run_anything_is_blamed_by_check_and_by_doctor() {
    if !has_toolchain("python") {
        return;
    }
    let user = user_with_python("echo 'libpython is missing'; exit 127");
    let ran = user.run_with_own_programs(&["check", "answer.py"]);
    assert_unrecorded(&user, ran, &["Python does not work", "libpython is missing"]);
    let python = &user.run_with_own_programs(&["doctor", "--json"]).json()["toolchains"][1];
    assert_eq!(python["available"], false);
    assert_mentions(python["error"].as_str().unwrap(), &["libpython is missing"]);
}

#[test]
fn doctor_runs_a_solution_in_every_installed_language() {
    for found in DOCTOR["toolchains"].as_array().unwrap() {
        assert_eq!(found["available"], found["program"].is_string(), "{found:#}");
    }
}

#[test]
fn a_solution_that_exits_as_it_loads_still_fails() {
    if has_toolchain("python") {
        let user = User::new();
        let right = card_file("climbing-stairs", "reference.py");
        user.write("answer.py", format!("import os\nos._exit(3)\n{right}"));
        assert_eq!(user.json(&["check", "answer.py"])["verdict"], "runtime_error");
    }
}

#[test]
fn a_compiler_that_fails_through_no_fault_of_the_code_is_an_error() {
    for (failure, cause) in [
        ("echo 'fatal error: closing drill_unit.o: No space left on device'; exit 1", "is full"),
        ("echo 'fatal error: cannot execute as'; exit 1", "C++ does not work"),
        ("kill -9 $$", "something outside drill killed"),
    ] {
        let user = User::new();
        let stub = format!(
            r#"case "$*" in
                *-dM*) printf '#define __GNUC__ 99\n#define __GNUC_MINOR__ 0\n#define __GNUC_PATCHLEVEL__ 0\n';;
                *drill_unit.cpp*) {failure};;
            esac"#
        );
        user.script("bin/g++", &stub);
        user.write("answer.cpp", "int climbStairs(int n) { return n; }");
        assert_unrecorded(&user, user.run_with_own_programs(&["check", "answer.cpp"]), &[cause]);
    }
}

#[test]
fn a_write_that_fails_names_its_folder() {
    let user = User::new();
    let right = card_file("climbing-stairs", "reference.rs");
    user.write("answer.rs", format!("{right}// {}", "long ".repeat(100_000)));
    let mut limited = user.program("sh");
    limited.args(["-c", r#"trap '' XFSZ; ulimit -f 200; exec "$0" check answer.rs"#]);
    let ran = limited.arg(env!("CARGO_BIN_EXE_drill")).output().unwrap().into();
    assert_unrecorded(&user, ran, &["cannot write in", "drill-scratch-"]);
}
