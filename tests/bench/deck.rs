//! A passing Rust check of every card.

use crate::bench::{Bench, card_file, medians, peak_memory, report, report_memory, timed};
use crate::checks::{CARD, rust_by_hand, rust_program};
use std::time::Duration;

pub fn all_cards(bench: &Bench) {
    let rustc = bench.toolchain("rust").unwrap();
    let [dungeon] = medians(15, [&|| rust_by_hand(bench, &rustc, &rust_program())]);
    let mut results: Vec<(String, Duration, Duration)> = Vec::new();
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
    for (against, shared) in [("its own", None), ("Dungeon Game's", Some(dungeon))] {
        let ratio = |(_, time, own): &(String, Duration, Duration)| {
            time.div_duration_f64(shared.unwrap_or(*own))
        };
        results.sort_by(|left, right| ratio(left).total_cmp(&ratio(right)));
        for (rank, index, target) in
            [("Median", results.len() / 2, 1.5), ("Worst", results.len() - 1, 4.0)]
        {
            let (id, time, own) = &results[index];
            report(
                &format!("{rank} card (`{id}`), against {against} `rustc -O`"),
                *time,
                shared.unwrap_or(*own),
                target,
            );
        }
    }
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
