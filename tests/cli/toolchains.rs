//! What depends on the toolchain that a user happens to have. Each test's name starts with its
//! language, by which .ci/toolchain-versions chooses it.

use crate::conformance::fixture::Fixture;
use crate::support::{Ran, User, assert_mentions, card_file, has_toolchain, skip};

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
        Ran::from(check.env("PATH", user.path("venv/bin")).output().unwrap())
    };

    assert_mentions(&check().expect_code(2).stderr, &["-m pip install sortedcontainers"]);
    std::fs::write(package, "SortedList = reversed").unwrap();
    assert_eq!(check().json()["verdict"], "accepted");
}

#[test]
fn cpp_that_only_clang_builds_is_accepted_or_explained() {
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
    let is_accepted = is_accepted_or_needs(&user, "answer.cpp", code, "Clang 14");
    assert!(is_accepted || which::which("clang++").is_err());
}

#[test]
fn cpp_links_although_gold_is_broken() {
    if has_toolchain("cpp") {
        let user = User::new();
        user.script("bin/ld.gold", "echo 'unsupported relocation'; exit 1");
        user.write("answer.cpp", card_file("climbing-stairs", "reference.cpp"));
        let path = format!("{}:{}", user.path("bin").display(), std::env::var("PATH").unwrap());
        let mut check = user.command(&["check", "answer.cpp"]);
        Ran::from(check.env("PATH", path).output().unwrap()).expect_code(0);
    }
}

/// Where it is not accepted, the check must name what it needs and record nothing.
#[track_caller]
pub fn is_accepted_or_needs(user: &User, file: &str, code: &str, needed: &str) -> bool {
    user.write(file, code);
    let (before, ran) = (user.json(&["history"]), user.run(&["check", file]));
    if ran.code == Some(0) {
        return true;
    }
    assert_mentions(&ran.expect_code(2).stderr, &[file, needed, "does not count"]);
    assert_eq!(user.json(&["history"]), before);
    false
}

/// A newer feature or a package is never a failed check. The conformance suite runs this.
pub fn newer_features(tested: &str, fixture: &Fixture) {
    for (language, body, needed) in [
        ("python", "pairwise([])", "Python 3.10"),
        ("python", "from itertools import batched", "Python 3.12"),
        ("python", "heapq.heapify_max([])", "Python 3.14"),
        ("java", "new ArrayList<>(List.of(1)).removeLast();", "Java 21"),
        ("cpp", "[](this auto&& self) {}();", "GCC 14"),
        ("cpp", "views::zip(dungeon, dungeon);", "GCC 13"),
        ("javascript", "new Set().values().map(String);", "Node.js 22"),
        ("javascript", "_.fill([1], 0);", "npm install --global lodash"),
        ("javascript", "new AvlTree();", "@datastructures-js/binary-search-tree"),
        ("typescript", "`${<number>1}`;", "angle-bracket"),
        ("go", "_ = slices.Collect(slices.Values(dungeon))", "Go 1.23"),
        ("go", "for range strings.SplitSeq(\"\", \"\") {}", "Go 1.24"),
        ("go", "treemap.NewWithIntComparator()", "gods"),
        ("rust", "Some(1).is_none_or(|_| true);", "Rust 1.82"),
    ] {
        if language == tested {
            is_accepted_or_needs(&User::new(), &fixture.file(), &fixture.with_body(body), needed);
        }
    }
}

#[test]
fn javascript_uses_the_lodash_that_is_installed() {
    if has_toolchain("javascript") {
        let user = User::new();
        user.write("node_modules/lodash/index.js", "exports.fill = () => {};");
        user.write("answer.js", Fixture::of("javascript").with_body("_.fill([1], 0);"));
        assert_eq!(user.json(&["check", "answer.js"])["verdict"], "accepted");
    }
}

#[test]
fn python_finds_a_package_installed_for_the_user() {
    if !has_toolchain("python") {
        return;
    }
    let user = User::new();
    let output = |mut command: std::process::Command| {
        Ran::from(command.env("PYTHONUSERBASE", user.path("base")).output().unwrap())
    };
    let mut ask = user.program("python3");
    ask.args(["-m", "site", "--user-site"]);
    let folder = output(ask);
    if folder.code != Some(0) {
        return skip("a test of the user's packages: this Python has them switched off");
    }
    user.write(&format!("{}/only_for_me.py", folder.stdout.trim()), "");
    user.write("answer.py", Fixture::of("python").with_body("import only_for_me"));
    output(user.command(&["check", "answer.py"])).expect_code(0);
}

/// The first Landlock refuses every move between folders, which is how rustc writes an archive.
#[cfg(target_os = "linux")]
#[test]
fn rust_builds_under_the_first_landlock() {
    use landlock::{AccessFs, Ruleset, RulesetAttr, RulesetStatus};
    let user = User::new();
    user.write("answer.rs", card_file("dungeon-game", "reference.rs"));
    // The history is made first, since on such a kernel drill itself is not confined.
    user.text(&["check", "answer.rs"]);
    // A ruleset binds only the thread that enters it, and what that thread starts.
    let confined = std::thread::spawn(move || {
        let ruleset = Ruleset::default().handle_access(AccessFs::MakeBlock).unwrap();
        if ruleset.create().unwrap().restrict_self().unwrap().ruleset == RulesetStatus::NotEnforced
        {
            return skip("a Landlock test: this kernel has none");
        }
        let mut check = user.command(&["check", "answer.rs"]);
        Ran::from(check.env("XDG_CACHE_HOME", user.path("cache")).output().unwrap()).expect_code(0);
    });
    confined.join().unwrap();
}
