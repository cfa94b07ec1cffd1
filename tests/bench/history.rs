//! `today` and `stats` over ten years of history, and over ten times that.

use crate::bench::{
    Bench, card_file, medians, peak_memory, report, report_memory, report_memory_within, timed,
};
use chrono::{DateTime, TimeDelta};
use serde_json::json;

pub const EVENTS: usize = 50_000;
const TEN_YEARS: TimeDelta = TimeDelta::days(3650);

pub fn long(bench: &Bench) {
    let longer = Bench::new();
    import(bench, EVENTS);
    write_export(&longer, 10 * EVENTS);
    let peak = peak_memory(longer.drill(&["import", "export.json"]));
    assert_eq!(longer.json(&["doctor"])["database"]["events"], 10 * EVENTS);
    report_memory_within("Peak memory of importing 500,000 events", peak, 100.0);
    for (command, target) in [("today", 30.0), ("stats", 60.0)] {
        let version = || timed(bench.drill(&["--version"]), 0);
        let [baseline, time, tenfold] = medians(
            31,
            [&version, &|| timed(bench.drill(&[command]), 0), &|| {
                timed(longer.drill(&[command]), 0)
            }],
        );
        report(
            &format!("`{command}` with 50,000 events, against `--version`"),
            time,
            baseline,
            target,
        );
        report(&format!("`{command}` with 500,000 events, against 50,000"), tenfold, time, 10.0);
        report_memory(&format!("Peak memory of `{command}`"), peak_memory(bench.drill(&[command])));
    }
}

/// Attempts of a start, a failed check and an accepted one, spread over the deck and the years.
fn write_export(bench: &Bench, count: usize) {
    let deck = bench.json(&["list"]);
    let deck = deck.as_array().unwrap();
    let code = card_file(crate::checks::CARD, "reference.rs");
    let first = DateTime::parse_from_rfc3339("2027-01-03T20:00:00+01:00").unwrap() - TEN_YEARS;
    let event = |index: usize| {
        let at = first
            + TEN_YEARS / count as i32 * (index - index % 3) as i32
            + TimeDelta::seconds(index as i64 % 3);
        let mut event = json!({
            "id": uuid::Uuid::new_v4(), "sequence": at.timestamp_millis(), "at": at, "day": (at - TimeDelta::hours(4)).date_naive(),
            "card": deck[index / 3 % deck.len()]["card"], "kind": "start", "language": "rust",
        });
        if let Some((verdict, quality)) =
            [None, Some(("wrong_answer", 1)), Some(("accepted", 4))][index % 3]
        {
            let check = json!({
                "kind": "check", "verdict": verdict, "seed": index, "passed": 3, "total": 480, "pitfall": null,
                "review": { "quality": quality, "max_interval_days": 365 }, "code": code,
            });
            event.as_object_mut().unwrap().extend(check.as_object().unwrap().clone());
        }
        event.to_string()
    };
    let events: Vec<String> = (0..count).map(event).collect();
    bench.write(
        "export.json",
        format!(r#"{{"format":"drill-history","version":1,"events":[{}]}}"#, events.join(",\n")),
    );
}

pub fn import(bench: &Bench, count: usize) {
    write_export(bench, count);
    timed(bench.drill(&["import", "export.json"]), 0);
}
