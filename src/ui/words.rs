//! Counts, dates and durations as people say them.

use crate::trainer::Day;
use chrono::Datelike;
use std::time::Duration;

/// "1 card", "2 cards".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "10,400".
pub fn number(number: usize) -> String {
    indicatif::HumanCount(number as u64).to_string()
}

/// "Tue 5 Jan", with the year when that is not today's.
pub fn date(day: Day, today: Day) -> String {
    day.format(if day.year() == today.year() { "%a %-d %b" } else { "%a %-d %b %Y" }).to_string()
}

/// "tomorrow", "in 6 days", "3 days ago".
pub fn distance(day: Day, today: Day) -> String {
    match (day - today).num_days() {
        0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        -1 => "yesterday".to_owned(),
        days @ 2.. => format!("in {days} days"),
        days => format!("{} days ago", -days),
    }
}

/// "tomorrow (Tue 5 Jan)".
pub fn when(day: Day, today: Day) -> String {
    format!("{} ({})", distance(day, today), date(day, today))
}

/// "40 s", "12 min", "1 h 15 min".
pub fn duration(seconds: u32) -> String {
    let minutes = seconds.div_ceil(60);
    match (minutes / 60, minutes % 60) {
        _ if seconds < 60 => format!("{seconds} s"),
        (0, minutes) => format!("{minutes} min"),
        (hours, 0) => format!("{hours} h"),
        (hours, minutes) => format!("{hours} h {minutes} min"),
    }
}

/// "0.12 ms", "<0.01 ms".
pub fn milliseconds(time: Duration) -> String {
    match time.as_micros() {
        ..10 => "<0.01 ms".to_owned(),
        _ => format!("{:.2} ms", time.as_secs_f64() * 1e3),
    }
}
