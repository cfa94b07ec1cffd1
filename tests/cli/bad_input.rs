//! Whatever drill cannot judge gets a cause and a fix, and leaves the history alone.

use crate::support::{User, assert_mentions, card_file, has_toolchain, toolchain};
use std::os::unix::fs::symlink;

fn right() -> String {
    card_file("dungeon-game", "reference.rs")
}

#[test]
fn files_that_cannot_be_judged_say_why() {
    let user = User::new();
    user.write("empty.rs", " \n");
    user.write("binary.rs", [0x7f, b'E', b'L', b'F', 0, 0, 1]);
    user.write("huge.rs", right() + &" ".repeat(1 << 20));
    user.write("folder.rs/inside", "");
    user.write("answer.txt", right());
    user.write(
        "mentions.rs",
        "// fn calculate_minimum_hp\nconst NAME: &str = \"fn min_path_sum\";",
    );
    user.write("tagged.rs", format!("// drill: dungeon-gmae\n{}", right()));
    let expectations = [
        ("missing.rs", "does not exist"),
        ("empty.rs", "is empty"),
        ("binary.rs", "binary"),
        ("huge.rs", "1 MiB"),
        ("folder.rs", "is a folder"),
        ("answer.txt", "rename it to end in .rs"),
        ("mentions.rs", "--card"),
        ("tagged.rs", "did you mean `dungeon-game`"),
    ];
    for (file, cause) in expectations {
        assert_mentions(&user.error(&["check", file]), &[file, cause]);
    }
    assert_mentions(&user.error(&["check"]), &["drill start"]);
    assert_eq!(user.json(&["history"]), serde_json::json!([]));
}

#[test]
fn absurd_nesting_is_a_compile_error_not_a_crash() {
    let user = User::new();
    user.write(
        "deep.rs",
        format!("{}const A: i32 = {}1{};", right(), "(".repeat(200_000), ")".repeat(200_000)),
    );
    assert_eq!(user.json(&["check", "deep.rs"])["verdict"], "compile_error");
}

#[test]
fn a_missing_compiler_affects_only_its_language() {
    let user = User::new();
    user.write("answer.rs", right());
    user.write("answer.py", card_file("dungeon-game", "reference.py"));
    let bare = |file| {
        crate::support::Ran::from(
            user.command(&["check", file, "--json"])
                .env("PATH", user.path("bin"))
                .output()
                .unwrap(),
        )
    };
    assert_mentions(&bare("answer.rs").expect_code(2).stderr, &["rustc", "install"]);
    assert_eq!(user.json(&["history"]), serde_json::json!([]));
    if has_toolchain("python") {
        let python = toolchain("python");
        std::fs::create_dir(user.path("bin")).unwrap();
        symlink(python, user.path("bin/python3")).unwrap();
        assert_eq!(bare("answer.py").json()["verdict"], "accepted");
    }
    let started = user.command(&["start", "--lang", "rust"]).env("PATH", user.path("bin")).output();
    let warning = crate::support::Ran::from(started.unwrap()).expect_code(0).stderr;
    assert_mentions(&warning, &["rustc", "--lang"]);
}

#[test]
fn an_own_input_must_keep_the_constraints() {
    let user = User::new();
    user.write("answer.rs", right());
    let expectations = [
        ("[[1001]]", "-1000 to 1000"),
        ("[[1], [1, 2]]", "rows of one length"),
        ("[]", "1 to 200"),
        ("[[1.5]]", "not of type int"),
        ("{\"grid\": [[1]]}", "`dungeon`"),
        ("[[1", "not JSON"),
    ];
    for (input, cause) in expectations {
        assert_mentions(&user.error(&["run", "answer.rs", "--input", input]), &[cause]);
    }
}
