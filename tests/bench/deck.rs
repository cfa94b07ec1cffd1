//! A passing Rust check of every card.

use crate::bench::{Bench, card_file, medians, peak_memory, report, report_memory, timed};
use crate::checks::{CARD, rust_by_hand, rust_program};
use std::time::Duration;

const SLOWEST_TIMED_AGAIN: usize = 8;

/// A card, its check's time and a baseline's.
type Timed = (String, Duration, Duration);

pub fn all_cards(bench: &Bench) {
    let rustc = bench.toolchain("rust").unwrap();
    let by_hand = || rust_by_hand(bench, &rustc, &rust_program());
    let [dungeon] = medians(15, [&by_hand]);
    let mut results: Vec<Timed> = Vec::new();
    let mut hungriest = (0.0, String::new());
    let mut slowest_first = (Duration::ZERO, String::new());
    timed(bench.check(CARD, "solution.rs", &card_file(CARD, "reference.rs")), 0);
    for card in bench.json(&["list"]).as_array().unwrap() {
        let id = card["card"].as_str().unwrap();
        let reference = card_file(id, "reference.rs");
        let program = standalone(bench, id, &reference);
        let check = || bench.check(id, "solution.rs", &reference);
        slowest_first = slowest_first.max((timed(check(), 0), id.to_owned()));
        let [time, baseline] =
            medians(3, [&|| timed(check(), 0), &|| rust_by_hand(bench, &rustc, &program)]);
        results.push((id.to_owned(), time, baseline));
        let peak = peak_memory(check());
        if peak > hungriest.0 {
            hungriest = (peak, id.to_owned());
        }
        eprintln!("{id}: {time:.0?} against {baseline:.0?}, {peak:.0} MiB");
    }
    let ratio = |(_, time, baseline): &Timed| time.div_duration_f64(*baseline);
    let report_card = |rank: &str, against: &str, (id, time, baseline): &Timed, target| {
        let measure = format!("{rank} card (`{id}`), against {against} `rustc -O`");
        report(&measure, *time, *baseline, target);
    };
    results.sort_by(|left, right| ratio(left).total_cmp(&ratio(right)));
    report_card("Median", "its own", &results[results.len() / 2], 1.5);
    report_card("Worst", "its own", &results[results.len() - 1], 4.0);

    // The machine's speed drifts over the minutes that the deck takes, so these take turns anew.
    let beside_dungeon = |(id, ..): &Timed| {
        let reference = card_file(id, "reference.rs");
        let check = || timed(bench.check(id, "solution.rs", &reference), 0);
        let [time, baseline] = medians(7, [&check, &by_hand]);
        (id.clone(), time, baseline)
    };
    results.sort_by_key(|(_, time, _)| *time);
    report_card("Median", "Dungeon Game's", &beside_dungeon(&results[results.len() / 2]), 1.5);
    let slowest = results.iter().rev().take(SLOWEST_TIMED_AGAIN).map(beside_dungeon);
    let worst = slowest.max_by(|left, right| ratio(left).total_cmp(&ratio(right)));
    report_card("Worst", "Dungeon Game's", &worst.unwrap(), 4.0);
    let (time, id) = slowest_first;
    let measure =
        format!("Slowest first check of a card (`{id}`), against Dungeon Game's `rustc -O`");
    report(&measure, time, dungeon, 15.0);
    report_memory(&format!("Peak memory of a check, worst card (`{}`)", hungriest.1), hungriest.0);
}

/// The reference, with the starter's node types and a `main` that keeps each function alive.
fn standalone(bench: &Bench, id: &str, reference: &str) -> String {
    let starter = std::fs::read_to_string(
        bench.json(&["start", id, "--lang", "rust"])["file"].as_str().unwrap(),
    )
    .unwrap();
    let (types, stubs) = starter.rsplit_once("\nimpl ").unwrap();
    let owner = stubs.split(' ').next().unwrap();
    let functions = stubs.split("pub fn ").skip(1).filter_map(|stub| stub.split('(').next());
    let uses: String =
        functions.map(|name| format!("std::hint::black_box({owner}::{name} as usize);")).collect();
    format!(
        "mod supplied {{ {} }}\nuse supplied::*;\n{reference}\nfn main() {{ {uses} }}",
        types.replace("\nuse ", "\npub use ")
    )
}
