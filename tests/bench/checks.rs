//! A whole check of Dungeon Game, in each language.

use crate::bench::{Bench, card_file, medians, peak_memory, report, report_memory, timed};
use std::path::Path;
use std::time::{Duration, SystemTime};

pub const CARD: &str = "dungeon-game";
const ROUNDS: usize = 15;

/// `rustc -O` of a solution with a `main`, and one run of it.
pub fn rust_by_hand(bench: &Bench, rustc: &Path, program: &str) -> Duration {
    bench.write("by_hand.rs", program);
    timed(bench.command(rustc, &["-O", "--edition=2021", "-Awarnings", "by_hand.rs"]), 0)
        + timed(bench.command(bench.path("by_hand"), &[]), 0)
}

pub fn rust_program() -> String {
    let main = "fn main() {\n    println!(\"{}\", Solution::calculate_minimum_hp(std::hint::black_box(vec![vec![-5]])));\n}";
    format!("struct Solution;\n{}{main}", card_file(CARD, "reference.rs"))
}

pub fn rust(bench: &Bench) {
    let rustc = bench.toolchain("rust").unwrap();
    let (right, wrong) = (card_file(CARD, "reference.rs"), card_file(CARD, "wrong/forward-dp.rs"));
    let by_hand = || rust_by_hand(bench, &rustc, &rust_program());
    let passing = || timed(bench.check(CARD, "solution.rs", &right), 0);
    let failing = || timed(bench.check(CARD, "solution.rs", &wrong), 1);
    let [baseline, pass, fail] = medians(ROUNDS, [&by_hand, &passing, &failing]);
    report("Rust check, against `rustc -O` and a run", pass, baseline, 1.0);
    report("Failing Rust check, against a passing one", fail, pass, 2.0);
    let with_empty_caches = || {
        let fresh = Bench::new();
        timed(fresh.check(CARD, "solution.rs", &right), 0)
    };
    let [first] = medians(3, [&with_empty_caches]);
    report("Very first check, against `rustc -O` and a run", first, baseline, 15.0);
    report_memory("Peak memory of a check", peak_memory(bench.check(CARD, "solution.rs", &right)));
}

pub fn python(bench: &Bench) {
    let Some(python) = bench.toolchain("python") else { return };
    let right = card_file(CARD, "reference.py");
    let wrong = right.replace("max(1, ", "max(0, ");
    // The baseline reads the same cases from the interpreter's own fastest format.
    bench.write(
        "cases.json",
        bench.json(&["card", "cases", CARD, "--seed", "1", "--search"]).to_string(),
    );
    let convert = "import json, marshal; marshal.dump([case['input'] for case in json.load(open('cases.json'))], open('cases', 'wb'))";
    timed(bench.command(&python, &["-c", convert]), 0);
    let driver = "import marshal\nfor case in marshal.loads(open('cases', 'rb').read()): Solution().calculateMinimumHP(**case)";
    bench.write("by_hand.py", format!("{right}\n{driver}"));
    let check = |code: &str, exit_code| {
        let mut command = bench.check(CARD, "solution.py", code);
        command.args(["--seed", "1"]);
        timed(command, exit_code)
    };
    let by_hand = || timed(bench.command(&python, &["by_hand.py"]), 0);
    let [baseline, pass, fail] =
        medians(ROUNDS, [&by_hand, &|| check(&right, 0), &|| check(&wrong, 1)]);
    report("Python check, against the interpreter on the same cases", pass, baseline, 1.5);
    report("Failing Python check, against a passing one", fail, pass, 2.0);
}

/// A language whose solution is the template of its conformance fixture.
struct ByHand {
    language: &'static str,
    measure: &'static str,
    file: &'static str,
    /// What goes before and after the solution. `{now}` makes it new in every round, as after an
    /// edit, for a tool that would not build the same text twice.
    around: (&'static str, &'static str),
    /// Each step's program, `None` being the language's own, and arguments.
    steps: &'static [(Option<&'static str>, &'static [&'static str])],
    target: f64,
}

const OTHERS: [ByHand; 4] = [
    ByHand {
        language: "cpp",
        measure: "C++ check, against `g++ -O2` and a run",
        file: "Main.cpp",
        around: (
            "#include <bits/stdc++.h>\nusing namespace std;\n",
            "int main() { vector<vector<int>> d{{-5}}; cout << Solution().calculateMinimumHP(d); }",
        ),
        steps: &[(None, &["-O2", "Main.cpp"]), (Some("./a.out"), &[])],
        target: 0.5,
    },
    ByHand {
        language: "java",
        measure: "Java check, against `javac` and `java`",
        file: "Main.java",
        around: (
            "import java.util.*;\n",
            "class Main { public static void main(String[] a) { System.out.println(new Solution().calculateMinimumHP(new int[][] {{-5}})); } }",
        ),
        steps: &[(Some("javac"), &["Main.java"]), (Some("java"), &["-cp", ".", "Main"])],
        target: 1.5,
    },
    ByHand {
        language: "javascript",
        measure: "JavaScript check, against `node`",
        file: "Main.js",
        around: ("", "console.log(calculateMinimumHP([[-5]]));"),
        steps: &[(None, &["Main.js"])],
        target: 3.0,
    },
    ByHand {
        language: "go",
        measure: "Go check, against `go run`",
        file: "Main.go",
        around: (
            "package main\nimport \"fmt\"\n",
            "func main() { fmt.Println(calculateMinimumHP([][]int{{-5}}), \"{now}\") }",
        ),
        steps: &[(None, &["run", "Main.go"])],
        target: 1.25,
    },
];

pub fn others(bench: &Bench) {
    for ByHand { language, measure, file, around, steps, target } in OTHERS {
        let Some(toolchain) = bench.toolchain(language) else { continue };
        let solution = template(language);
        let step = |(program, args): &(Option<&str>, &[&str])| {
            timed(bench.command(program.map_or(&*toolchain, Path::new), args), 0)
        };
        let check = || timed(bench.check(CARD, &file.replace("Main", "solution"), &solution), 0);
        let by_hand = || {
            let after = around.1.replace("{now}", &format!("{:?}", SystemTime::now()));
            bench.write(file, format!("{}{solution}{after}", around.0));
            steps.iter().map(step).sum()
        };
        let [baseline, pass] = medians(ROUNDS, [&by_hand, &check]);
        report(measure, pass, baseline, target);
    }
    if bench.toolchain("typescript").is_some() {
        let check = |file, language| timed(bench.check(CARD, file, &template(language)), 0);
        let [baseline, pass] = medians(
            ROUNDS,
            [&|| check("solution.js", "javascript"), &|| check("solution.ts", "typescript")],
        );
        report("TypeScript check, against a JavaScript one", pass, baseline, 1.5);
    }
}

fn template(language: &str) -> String {
    let fixture =
        format!("{}/tests/fixtures/languages/{language}.toml", env!("CARGO_MANIFEST_DIR"));
    let fixture: toml::Table = std::fs::read_to_string(fixture).unwrap().parse().unwrap();
    fixture["template"].as_str().unwrap().replace("{top}", "").replace("{body}", "")
}
