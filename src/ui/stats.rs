use super::steps::SEE_QUEUE;
use super::style::{FAINT, paint, plain};
use super::words::{count, duration};
use super::{Screen, Table, blocks, heatmap};
use crate::deck::Deck;
use crate::trainer::Stats;
use serde_json::{Value as Json, json};

pub fn json(stats: &Stats) -> Json {
    json!({
        "streak": stats.streak,
        "longest_streak": stats.longest_streak,
        "reviews": stats.reviews,
        "learned": stats.learned,
        "cards": stats.cards,
        "first_try_rate": (stats.reviews > 0).then(|| stats.first_tries as f64 / stats.reviews as f64),
        "solve_time": stats.solve_time,
        "forecast": stats.forecast.iter().map(|(day, due)| json!({ "date": day, "due": due })).collect::<Json>(),
        "weakest_blocks": stats.weakest_blocks.iter().map(|strength| json!({ "block": strength.block.id, "strength": strength.percent })).collect::<Json>(),
        "pitfalls": stats.pitfalls,
        "activity": stats.activity,
    })
}

pub fn screen(stats: &Stats, deck: &Deck) -> Screen {
    let mut screen = Screen::default();
    if stats.activity.is_empty() {
        screen
            .wrapped("Nothing to count yet. Your first check starts the streak.")
            .next(&[("drill start", "begin the first card")]);
        return screen;
    }
    for (label, figure) in figures(stats) {
        screen.hanging(&paint(FAINT, format!("{label:12}")), figure);
    }
    screen.heading("Attempts a day");
    heatmap::draw(&mut screen, &stats.activity, stats.today);
    screen.heading(format!("Due in the next {} days", stats.forecast.len()));
    forecast(&mut screen, stats);
    if !stats.weakest_blocks.is_empty() {
        screen.heading("Weakest blocks").table(&blocks::table(&stats.weakest_blocks));
    }
    if !stats.pitfalls.is_empty() {
        let mut table = Table::default().right_aligning(&[0]).clipping(2);
        for recurring in &stats.pitfalls {
            table.row([
                format!("{} ×", recurring.attempts),
                plain(&recurring.pitfall),
                paint(FAINT, deck.title(&recurring.card)),
            ]);
        }
        screen.heading("Most frequent pitfalls").table(&table);
    }
    match stats.weakest_blocks.first() {
        Some(weakest) => screen
            .next(&[(&format!("drill blocks {}", weakest.block.id), "work on your weakest block")]),
        None => screen.next(&[SEE_QUEUE]),
    };
    screen
}

fn figures(stats: &Stats) -> [(&'static str, String); 4] {
    let first_try = match (100 * stats.first_tries + stats.reviews / 2).checked_div(stats.reviews) {
        Some(percent) => format!("{percent}% of reviews passed with no failed check"),
        None => "no review yet".to_owned(),
    };
    let pace = stats.solve_time.as_ref().map_or(
        "not known yet; `drill start` times an attempt".to_owned(),
        |pace| {
            format!(
                "median {}, {}% of target; {} of {} within target",
                duration(pace.median_seconds),
                pace.median_percent_of_target,
                pace.within_target,
                pace.timed
            )
        },
    );
    [
        ("Streak", format!("{} (longest: {})", count(stats.streak, "day"), stats.longest_streak)),
        (
            "Learned",
            format!(
                "{} of {}, in {}",
                stats.learned,
                count(stats.cards, "card"),
                count(stats.reviews, "review")
            ),
        ),
        ("First try", first_try),
        ("Solve time", pace),
    ]
}

fn forecast(screen: &mut Screen, stats: &Stats) {
    const COLUMN_WIDTH: usize = 5;
    let days_a_line = if screen.width() >= COLUMN_WIDTH * stats.forecast.len() {
        stats.forecast.len()
    } else {
        7.min(screen.width() / COLUMN_WIDTH)
    };
    for days in stats.forecast.chunks(days_a_line) {
        let (mut names, mut counts) = (String::new(), String::new());
        for (day, due) in days {
            names += &format!("{:>COLUMN_WIDTH$}", day.format("%a").to_string());
            counts += &if *due == 0 {
                paint(FAINT, format!("{:>COLUMN_WIDTH$}", "·"))
            } else {
                format!("{due:>COLUMN_WIDTH$}")
            };
        }
        screen.line(paint(FAINT, names)).line(counts);
    }
}
