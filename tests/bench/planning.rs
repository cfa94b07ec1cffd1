//! The planner over a long history and a large deck, and `adopt`.

use crate::bench::{Bench, card_file, medians, report, timed};
use crate::{history, own_cards};
use std::time::{Duration, Instant};

const CARDS: usize = 250;
const FILES: usize = 100;

pub fn plan(bench: &Bench) {
    // Only the built-in cards have a history, so that the forecast has many days to live through.
    history::import(bench, history::EVENTS);
    let built_in = bench.json(&["list"]).as_array().unwrap().len();
    own_cards::add_cards(bench, CARDS.saturating_sub(built_in), false);
    timed(bench.drill(&["plan", "--date", "26w", "--minutes", "40"]), 0);
    for (command, target) in [("today", 15.0), ("plan", 50.0), ("ready", 50.0), ("undo", 50.0)] {
        let run = |argument| timed(bench.drill(&[argument]), 0);
        let [baseline, time] = medians(31, [&|| run("--version"), &|| run(command)]);
        report(
            &format!("`{command}` under a 26-week plan, against `--version`"),
            time,
            baseline,
            target,
        );
    }
}

pub fn adopt(bench: &Bench) {
    if bench.toolchain("python").is_none() {
        return;
    }
    let deck = bench.json(&["list"]);
    std::fs::create_dir(bench.path("old")).unwrap();
    let write = |(number, card): (usize, &serde_json::Value)| {
        let id = card["card"].as_str().unwrap();
        let file = format!("old/{id}.{number}.py");
        bench.write(&file, card_file(id, "reference.py"));
        file
    };
    let files: Vec<String> =
        (0..FILES).zip(deck.as_array().unwrap().iter().cycle()).map(write).collect();
    let one_by_one =
        || files.iter().map(|file| timed(bench.drill(&["check", file]), 0)).sum::<Duration>();
    let adopt = || {
        let started = Instant::now();
        assert_eq!(bench.json(&["adopt", "old"])["files"].as_array().unwrap().len(), FILES);
        started.elapsed()
    };
    let [baseline, time] = medians(1, [&one_by_one, &adopt]);
    report("`adopt` of 100 Python files, against checking each", time, baseline, 0.75);
}
