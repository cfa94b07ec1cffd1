//! What TypeScript shares with JavaScript, and what it must not.

use crate::conformance::fixture::Fixture;
use crate::support::{User, assert_mentions, has_toolchain, toolchain};

#[test]
fn a_node_with_no_stripper_still_judges_javascript() {
    if !has_toolchain("javascript") {
        return;
    }
    let user = User::new();
    let preload = user.write("no_stripper.js", "delete require('module').stripTypeScriptTypes;");
    let real = toolchain("javascript");
    user.script(
        "bin/node",
        &format!(
            "case \"$*\" in *execPath*) echo \"22.12.0 $0\";; *) exec '{real}' -r '{}' \"$@\";; esac",
            preload.display()
        ),
    );
    for language in ["javascript", "typescript"] {
        let fixture = Fixture::of(language);
        user.write(&format!("answer.{}", fixture.extension), fixture.with_body(""));
    }
    // In this order, so that JavaScript's remembered toolchain is there to be mistaken.
    user.run_with_own_programs(&["check", "answer.js"]).expect_code(0);
    let refusal = user.run_with_own_programs(&["check", "answer.ts"]).expect_code(2).stderr;
    assert_mentions(&refusal, &["22.12.0", "22.13"]);
}

#[test]
fn the_javascript_reference_serves_where_there_is_no_other() {
    if !has_toolchain("typescript") {
        return;
    }
    let user = User::new();
    user.text(&["card", "new", "mine", "--lang", "javascript"]);
    let code = "const solveMine = (nums: number[]) => nums.filter((n) => n > 0).length;";
    user.write("answer.ts", code);
    user.write("home/problems/mine/reference.py", "def solveMine(nums): return 0");
    let explain = || user.text(&["explain", "mine", "--lang", "typescript"]);
    assert_mentions(&explain(), &["var solveMine"]);
    assert_mentions(&user.text(&["check", "answer.ts"]), &["reference, in JavaScript"]);
    user.write("home/problems/mine/reference.ts", code);
    assert_mentions(&explain(), &["const solveMine"]);
}

#[test]
fn adopt_judges_every_extension_but_no_declaration_file() {
    if !has_toolchain("typescript") {
        return;
    }
    let user = User::new();
    for extension in ["ts", "mts", "cts"] {
        user.write(&format!("old/d.{extension}"), Fixture::of("typescript").with_body(""));
        user.write(&format!("old/a.d.{extension}"), "declare function twoSum(): number[];");
    }
    let adopted = user.json(&["adopt", "old"]);
    let files = adopted["files"].as_array().unwrap();
    assert_eq!(Vec::from_iter(files.iter().map(|file| &file["verdict"])), ["accepted"; 3]);
    assert_eq!(adopted["skipped"].as_array().unwrap().len(), 3);
}
