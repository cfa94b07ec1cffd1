//! A passing check of the median card, against the released drill that `DRILL_RELEASED` names.

use crate::bench::{Bench, card_file, medians, report, timed};
use std::time::Duration;

/// Each language's name and extension, its target, and how many cards there are to each one timed.
const LANGUAGES: [(&str, &str, f64, usize); 5] = [
    ("Rust", "rs", 1.25, 3),
    ("C++", "cpp", 1.25, 9),
    ("Java", "java", 1.25, 9),
    ("Python", "py", 1.5, 3),
    ("JavaScript", "js", 1.5, 3),
];

pub fn median_card(bench: &Bench) {
    let Some(released) = std::env::var_os("DRILL_RELEASED") else {
        return eprintln!("skipped: set DRILL_RELEASED to the path of a released drill");
    };
    // Each has a home and a cache of its own.
    let theirs = Bench::running(released.into());
    let cards = theirs.json(&["list"]);
    let ids =
        Vec::from_iter(cards.as_array().unwrap().iter().map(|it| it["card"].as_str().unwrap()));
    for (language, extension, target, step) in LANGUAGES {
        let name = language.to_lowercase().replace("++", "pp");
        if bench.toolchain(&name).is_none() {
            continue;
        }
        let time = |id: &&str| {
            let code = card_file(id, &format!("reference.{extension}"));
            let check =
                |on: &Bench| timed(on.check(id, &format!("solution.{extension}"), &code), 0);
            (id.to_string(), medians(3, [&|| check(bench), &|| check(&theirs)]))
        };
        let mut results = Vec::from_iter(ids.iter().step_by(step).map(time));
        let ratio = |[time, baseline]: &[Duration; 2]| time.div_duration_f64(*baseline);
        results.sort_by(|left, right| ratio(&left.1).total_cmp(&ratio(&right.1)));
        let (id, [time, baseline]) = &results[results.len() / 2];
        let measure = format!("{language} check of the median card (`{id}`), against the release");
        report(&measure, *time, *baseline, target);
    }
}
