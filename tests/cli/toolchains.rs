//! What depends on the toolchain that a user happens to have.

use crate::support::{Ran, User, assert_mentions, card_file, has_toolchain};

#[test]
fn python_finds_a_package_in_the_users_environment() {
    if !has_toolchain("python") {
        return;
    }
    let user = User::new();
    let made = user.program("python3").args(["-m", "venv", "--without-pip", "venv"]).status();
    assert!(made.unwrap().success());
    let version = user.path("venv/lib").read_dir().unwrap().next().unwrap().unwrap().path();
    let package = version.join("site-packages/sortedcontainers.py");
    let code = card_file("dungeon-game", "reference.py");
    user.write("answer.py", code.replace("reversed(dungeon)", "SortedList(dungeon)"));
    let check = || {
        let mut check = user.command(&["check", "answer.py", "--json"]);
        Ran::from(check.env("PATH", user.path("venv/bin")).output().unwrap()).json()
    };

    let lacking = check();
    assert_eq!(lacking["verdict"], "compile_error");
    assert_mentions(lacking["failure"]["message"].as_str().unwrap(), &["sortedcontainers"]);
    std::fs::write(package, "SortedList = reversed").unwrap();
    assert_eq!(check()["verdict"], "accepted");
}

#[test]
fn what_only_clang_builds_is_accepted_or_explained() {
    if !has_toolchain("cpp") {
        return;
    }
    let user = User::new();
    let code = "int uniquePaths(int m, int n) {
        int known[m][n];
        memset(known, 0, sizeof known);
        function<int(int, int)> ways = [&](int row, int column) {
            if (row == 0 || column == 0) return 1;
            int& count = known[row][column];
            return count ? count : count = ways(row - 1, column) + ways(row, column - 1);
        };
        return ways(m - 1, n - 1);
    }";
    user.write("answer.cpp", code);
    let report = user.json(&["check", "answer.cpp"]);
    if report["verdict"] != "accepted" {
        assert!(which::which("clang++").is_err(), "{report:#}");
        assert_mentions(report["failure"]["message"].as_str().unwrap(), &["Use a vector"]);
    }
}
