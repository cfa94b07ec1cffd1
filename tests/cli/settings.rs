//! config.toml and the environment.

use crate::support::{Ran, User, assert_mentions};

#[test]
fn a_bad_setting_is_named_with_its_line() {
    let user = User::new();
    for (setting, cause) in [
        ("new_per_dya = 3", "did you mean `new_per_day`"),
        ("[schedule]", "unknown key `schedule`"),
        ("new_per_day = -1", "whole number"),
        ("new_per_day = \"two\"", "whole number"),
        ("max_interval_days = 0", "from 1 to"),
        ("day_starts_at = \"25:00\"", "a time such as"),
        ("editor = \"vim '\"", "a command"),
        ("editor = vim", "in quotes"),
    ] {
        user.configure(&format!("# mine\nreviews_per_day = 4\n{setting}\n"));
        assert_mentions(&user.error(&["today"]), &["config.toml, line 3", cause]);
    }
}

#[test]
fn the_start_of_the_day_can_be_written_three_ways() {
    let user = User::new();
    assert_eq!(user.json(&["today"])["date"], "2027-01-04");
    for written in ["\"09:30\"", "09:30:00", "10"] {
        user.configure(&format!("\u{feff}day_starts_at = {written}\r\n"));
        assert_eq!(user.json(&["today"])["date"], "2027-01-03");
    }
}

#[test]
fn a_bad_clock_is_an_error() {
    let ran = Ran::from(User::new().command(&[]).env("DRILL_NOW", "tomorrow").output().unwrap());
    assert_mentions(&ran.expect_code(2).stderr, &["DRILL_NOW", "tomorrow"]);
}
