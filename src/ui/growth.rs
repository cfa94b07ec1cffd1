//! Measured growth: in a check, in a few words, and for a card's author.

use super::style::{BAD, CAUTION, FAINT, paint, plain};
use super::{Screen, Table, reason};
use crate::deck::GrowthClass;
use crate::judge::{Growth, GrowthReport, Ladder, Rung, Surveyed};
use serde_json::{Value as Json, json};
use std::time::Duration;

const LONGEST_BAR: f64 = 24.0;

/// "O(n^2), where O(n) is expected".
pub(super) fn phrase(Growth { measured, expected, slower }: Growth) -> String {
    match measured {
        _ if slower => format!("{measured}, where {expected} is expected"),
        _ if measured == expected => format!("fits the expected {expected}"),
        _ => format!("about {measured}, better than the expected {expected}"),
    }
}

/// Nothing, unless the solution is slower than expected.
pub(super) fn picture(screen: &mut Screen, report: &GrowthReport) {
    let (Some(growth), Some(ladder)) = (report.slower(), report.ladders.last()) else { return };
    let of_what = if ladder.is_per_call { "the time of one call" } else { "your time" };
    let text = format!("{of_what} grows like {}.", phrase(growth));
    screen.blank().hanging(&paint(CAUTION, "Too slow for an interview: "), text).blank();
    screen.table(&bars(ladder, growth.expected));
}

/// Each time, beside what it would be had it grown as expected from the first.
fn bars(ladder: &Ladder, expected: GrowthClass) -> Table {
    let time = |rung: &Rung| rung.time / if ladder.is_per_call { rung.n as u32 } else { 1 };
    let has_log = matches!(expected, GrowthClass::Logarithmic | GrowthClass::NLogN);
    let work = |n: f64| n.powi(expected.degree() as i32) * if has_log { n.ln() } else { 1.0 };
    let longest = ladder.rungs.iter().map(time).max().unwrap_or_default();
    let mut table = Table::with_header(&["input", "yours", "", &format!("as {expected}")])
        .right_aligning(&[0, 1, 3])
        .dropping(&[3, 2]);
    for rung in &ladder.rungs {
        let first = &ladder.rungs[0];
        let factor = work(rung.n as f64) / work(first.n as f64);
        let length = (LONGEST_BAR * time(rung).div_duration_f64(longest)).round() as usize;
        table.row([
            plain(reason::of_size(&rung.size)),
            short_time(time(rung)),
            paint(CAUTION, if length == 0 { "▏".to_owned() } else { "█".repeat(length) }),
            paint(FAINT, short_time(time(first).mul_f64(factor))),
        ]);
    }
    table
}

fn short_time(time: Duration) -> String {
    format!("{time:.1?}").replace("ns", " ns").replace("µs", " µs").replace("ms", " ms")
}

pub fn survey_json(surveyed: &[Surveyed]) -> Json {
    let ladder = |ladder: &Ladder| -> Json {
        let rung = |rung: &Rung| json!({ "n": rung.n, "seconds": rung.time.as_secs_f64() });
        ladder.rungs.iter().map(rung).collect()
    };
    let report = |report: &GrowthReport| json!({ "growth": report.growth, "ladders": report.ladders.iter().map(ladder).collect::<Json>() });
    let solution = |it: &Surveyed| {
        json!({
            "card": it.card.id,
            "file": it.file,
            "language": it.language.name(),
            "should_be_slower": it.should_be_slower,
            "measurements": it.reports.iter().map(report).collect::<Json>(),
        })
    };
    surveyed.iter().map(solution).collect()
}

/// How often each solution was called slower, and its last ladder.
pub fn survey(surveyed: &[Surveyed]) -> Screen {
    let mut screen = Screen::default();
    for of_card in surveyed.chunk_by(|one, other| one.card.id == other.card.id) {
        let mut table = Table::with_header(&["File", "Slower", "Last", "n", "Times"])
            .right_aligning(&[1])
            .dropping(&[3, 4]);
        of_card.iter().for_each(|solution| table.row(survey_row(solution)));
        screen.heading(&of_card[0].card.id).table(&table);
    }
    screen.next(&[("drill card verify", "prove the cards")]);
    screen
}

fn survey_row(solution: &Surveyed) -> [String; 5] {
    let (all, last) = (solution.reports.len(), solution.reports.last());
    let slower = solution.reports.iter().filter_map(GrowthReport::slower).count();
    let count = format!("{slower}/{all}");
    let is_right = slower == if solution.should_be_slower { all } else { 0 };
    let growth = last.and_then(|report| report.growth);
    let rungs = last.and_then(|report| report.ladders.last()).map_or(&[][..], |it| &it.rungs);
    let rungs = &rungs[rungs.len().saturating_sub(3)..];
    let listed = |cell: fn(&Rung) -> String| Vec::from_iter(rungs.iter().map(cell)).join(", ");
    [
        plain(&solution.file),
        if is_right { count } else { paint(BAD, count) },
        growth.map_or("not sure".to_owned(), |growth| growth.measured.to_string()),
        listed(|rung| rung.n.to_string()),
        listed(|rung| short_time(rung.time)),
    ]
}
