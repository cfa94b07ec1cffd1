//! A calendar with a column a week. Shades tell the counts apart, so it reads without colour.

use super::Screen;
use super::style::{FAINT, GOOD, paint};
use crate::trainer::Day;
use chrono::{Datelike, Days, Weekday};
use std::collections::BTreeMap;

const SHADES: [&str; 5] = ["·", "░", "▒", "▓", "█"];
const ROW_LABELS: [&str; 7] = ["Mon", "", "Wed", "", "Fri", "", "Sun"];
const MARGIN: usize = "  Mon ".len();
const FEWEST_WEEKS: usize = 13;

pub(super) fn draw(screen: &mut Screen, activity: &BTreeMap<Day, usize>, today: Day) {
    let this_monday = today.week(Weekday::Mon).first_day();
    let weeks_lived = activity
        .keys()
        .next()
        .map_or(0, |first| (this_monday - *first).num_weeks().max(0) as usize + 2);
    let weeks = weeks_lived.max(FEWEST_WEEKS).min((screen.width() - MARGIN - 1) / 2);
    let mondays: Vec<Day> =
        (0..weeks as u64).rev().map(|back| this_monday - Days::new(7 * back)).collect();

    let mut months = String::new();
    for (column, monday) in mondays.iter().enumerate().filter(|(_, monday)| monday.day() <= 7) {
        months = format!("{months:width$}{}", monday.format("%b"), width = MARGIN + 2 * column);
    }
    screen.line(paint(FAINT, months));
    for (weekday, label) in (0..).zip(ROW_LABELS) {
        let days =
            mondays.iter().map(|monday| *monday + Days::new(weekday)).filter(|day| *day <= today);
        let cells: Vec<String> =
            days.map(|day| shade(activity.get(&day).copied().unwrap_or(0))).collect();
        screen.line(format!("  {} {}", paint(FAINT, format!("{label:3}")), cells.join(" ")));
    }
    let legend: Vec<String> =
        (1..SHADES.len()).map(|attempts| format!("{} {attempts}", shade(attempts))).collect();
    screen.line(format!("{:MARGIN$}{}+", "", legend.join("  ")));
}

fn shade(attempts: usize) -> String {
    paint(if attempts == 0 { FAINT } else { GOOD }, SHADES[attempts.min(SHADES.len() - 1)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_land_in_their_week_and_row_at_any_width() {
        let day = |text: &str| text.parse::<Day>().unwrap();
        let activity = [
            (day("2017-01-01"), 1),
            (day("2027-01-03"), 2),
            (day("2027-01-04"), 9),
            (day("2027-01-06"), 1),
        ]
        .into();
        for width in [30, 47, 80] {
            let mut screen = Screen::with_width(width);
            draw(&mut screen, &activity, day("2027-01-05"));
            let text = screen.unstyled();
            let lines: Vec<&str> = text.lines().collect();
            assert!(lines.iter().all(|line| line.chars().count() <= width), "{text}");
            assert!(
                lines[0].ends_with("Jan") && lines[1].ends_with("· █") && lines[7].ends_with("· ▒"),
                "{text}"
            );
            assert!(!lines[3].contains('░'), "tomorrow is drawn:\n{text}");
        }
    }
}
