//! Intervals, study days, streaks and corrections, as the commands report them.

use crate::support::{Ran, User, assert_mentions};
use chrono::{DateTime, Datelike, TimeDelta};
use serde_json::json;

const CARD: &str = "dungeon-game";

/// Reviews the card on each day that it falls due.
fn intervals(user: &mut User, qualities: &[u8]) -> Vec<i64> {
    let review = |quality: &u8| {
        let interval = user.review(CARD, *quality)["interval_days"].as_i64().unwrap();
        user.wait_days(interval);
        interval
    };
    qualities.iter().map(review).collect()
}

#[test]
fn intervals_follow_sm2_up_to_the_cap() {
    assert_eq!(intervals(&mut User::new(), &[4; 5]), [1, 6, 15, 38, 95]);
    assert_eq!(intervals(&mut User::new(), &[5; 6]), [1, 6, 17, 48, 140, 365]);
    let mut patient = User::new();
    patient.configure("max_interval_days = 1000");
    assert_eq!(intervals(&mut patient, &[5; 6])[5], 420);
}

#[test]
fn a_lower_cap_acts_at_once_and_a_higher_one_keeps_past_reviews() {
    let mut user = User::new();
    user.configure("max_interval_days = 3");
    assert_eq!(intervals(&mut user, &[4; 4]), [1, 3, 3, 3]);
    user.configure("max_interval_days = 365");
    assert_eq!(
        (user.json(&["stats"])["reviews"].take(), user.due_date(CARD)),
        (json!(4), json!("2027-01-14"))
    );
    user.configure("max_interval_days = 1");
    assert_eq!(user.due_date(CARD), "2027-01-12");
}

#[test]
fn a_late_review_counts_from_its_own_day_and_an_early_one_is_practice() {
    let mut user = User::new();
    user.review(CARD, 4);
    user.wait_days(30);
    assert_eq!(
        user.review(CARD, 5),
        json!({ "quality": 5, "repetitions": 2, "interval_days": 6, "ease": 2.6, "due": "2027-02-09" })
    );
    assert_eq!(user.json(&["give-up", CARD])["review"], json!(null));
    user.wait_days(5);
    assert_mentions(&user.text(&["give-up", CARD]), &["Practice", "not due"]);
    assert_eq!(user.due_date(CARD), "2027-02-09");
}

#[test]
fn the_day_turns_at_four_by_the_local_clock() {
    let mut user = User::new();
    let mut date_in_berlin = |instant: &str| {
        user.set_clock(instant);
        user.json(&["today"])["date"].take()
    };
    assert_eq!(date_in_berlin("2027-03-28T03:59:59+02:00"), "2027-03-27");
    assert_eq!(date_in_berlin("2027-03-28T04:00:00+02:00"), "2027-03-28");
}

/// The real clock, read in a zone that is on summer time today and in one that is not.
#[test]
fn the_day_follows_the_time_zone_and_its_summer_time() {
    let user = User::new();
    let now = chrono::Utc::now();
    // The day of the year on which summer time starts or ends, well clear of today.
    let day = |ahead: u32| (now.ordinal() + ahead) % 365 + 1;
    for (starts, ends, hours) in [(day(300), day(60), 10), (day(60), day(300), 9)] {
        let zone = format!("WIN-9SUM,J{starts},J{ends}");
        let in_zone = |arguments: &[&str]| {
            let mut command = user.command(arguments);
            Ran::from(command.env_remove("DRILL_NOW").env("TZ", &zone).output().unwrap()).json()
        };
        in_zone(&["give-up", CARD, "--json"]);
        let attempt = in_zone(&["history", "--json"])[0].take();
        let opened = DateTime::parse_from_rfc3339(attempt["opened"].as_str().unwrap()).unwrap();
        assert_eq!(opened.offset().local_minus_utc(), hours * 3600, "{zone}");
        let study_day = (opened.naive_utc() + TimeDelta::hours(i64::from(hours) - 4)).date();
        assert_eq!(attempt["date"], study_day.to_string());
    }
}

#[test]
fn travel_and_new_settings_leave_past_days_alone() {
    let mut user = User::new();
    user.set_clock("2027-01-05T03:00:00+01:00");
    assert_eq!(user.review(CARD, 4)["due"], "2027-01-05");
    user.set_clock("2027-01-05T23:00:00+13:00");
    user.configure("day_starts_at = \"00:00\"");
    assert_eq!(user.json(&["history"])[0]["date"], "2027-01-04");
    assert_eq!(user.queued("due"), [CARD]);
}

#[test]
fn a_streak_survives_until_a_whole_day_is_missed() {
    let mut user = User::new();
    for _ in 0..3 {
        user.review(CARD, 0);
        user.wait_days(1);
    }
    user.text(&["hint", CARD]);
    assert_eq!(user.json(&["today"])["streak"], 3);
    user.wait_days(1);
    assert_eq!(user.json(&["today"])["streak"], 0, "a hint alone does not count");
    assert_mentions(&user.text(&["today"]), &["starts a new streak"]);
    user.review(CARD, 0);
    let stats = user.json(&["stats"]);
    assert_eq!([&stats["streak"], &stats["longest_streak"], &stats["reviews"]], [1, 3, 5]);
}

#[test]
fn undo_walks_back_to_a_new_card() {
    let mut user = User::new();
    assert_mentions(&user.error(&["undo"]), &["no review"]);
    assert_mentions(&user.error(&["rate", "3"]), &["no review"]);
    intervals(&mut user, &[4, 4]);
    assert_mentions(&user.error(&["rate", "6"]), &["0 to 5"]);
    assert_eq!(user.json(&["undo"])["review"]["due"], "2027-01-05");
    assert_mentions(&user.text(&["undo"]), &["new again"]);
    assert_eq!(user.due_date(CARD), json!(null));
    user.error(&["undo"]);
}

#[test]
fn a_lapse_left_by_the_end_of_a_day_can_be_rated_and_undone() {
    let mut user = User::new();
    user.import_failure(CARD, "2027-01-04", "forward-dp", "");
    user.wait_days(2);
    assert_eq!(user.json(&["history"])[0]["review"]["quality"], 1);
    assert_eq!(user.json(&["rate", "3"])["review"]["repetitions"], 1);
    user.text(&["undo"]);
    assert_eq!(user.due_date(CARD), json!(null));
}

#[test]
fn a_clock_set_back_moves_no_schedule() {
    let mut user = User::new();
    user.review(CARD, 4);
    user.wait_days(-10);
    assert_eq!(user.json(&["give-up", CARD])["review"], json!(null));
    assert_eq!(user.review("minimum-path-sum", 4)["due"], "2026-12-26");
    user.text(&["stats"]);
    assert_eq!(user.json(&["undo"])["card"], "minimum-path-sum");
    user.wait_days(11);
    assert_eq!(
        (user.queued("due"), user.json(&["today"])["streak"].take()),
        (vec![CARD.to_owned()], json!(1))
    );
}

#[test]
fn a_clock_set_ahead_hides_no_card() {
    let passes = |user: &User| drop(user.review(CARD, 4));
    let fails = |user: &User| user.import_failure(CARD, "2037-01-01", "forward-dp", "");
    for mishap in [&passes as &dyn Fn(&User), &fails] {
        let mut user = User::new();
        user.wait_days(3650);
        mishap(&user);
        user.wait_days(-3650);
        assert_eq!(user.queued("due"), [CARD]);
        assert_mentions(
            &user.run(&["today"]).stderr,
            &["dated in the future", "drill undo dungeon-game"],
        );
        assert_eq!(
            user.review("two-sum", 5)["due"],
            "2027-01-05",
            "`rate` finds the latest review"
        );
        assert_eq!(user.review(CARD, 0)["due"], "2027-01-05");
        assert_eq!((user.run(&["today"]).stderr, user.queued("due")), (String::new(), vec![]));
        for _ in 0..2 {
            user.text(&["undo", CARD]);
        }
        assert_eq!(
            [user.due_date(CARD), user.due_date("two-sum")],
            [json!(null), json!("2027-01-05")]
        );
    }
}

#[test]
fn an_import_from_the_far_future_is_remarked_on() {
    let (mut ahead, user) = (User::new(), User::new());
    ahead.set_clock("9999-06-01T09:00:00Z");
    ahead.review(CARD, 5);
    user.write("ahead.json", ahead.text(&["export"]));
    assert_mentions(
        &user.run(&["import", "ahead.json"]).stderr,
        &["2 imported events are dated in the future"],
    );
    assert_eq!(user.queued("due"), [CARD]);
}

#[test]
fn flying_west_over_the_date_line_keeps_the_streak() {
    let mut user = User::new();
    for clock in ["2027-01-04T12:00:00+11:00", "2027-01-05T12:00:00+11:00"] {
        user.set_clock(clock);
        user.review(CARD, 0);
    }
    user.set_clock("2027-01-04T20:00:00-08:00");
    assert_eq!(user.json(&["today"])["streak"], 2);
}
