//! Lists, the plan and `ready`.

use crate::learner::cards;
use crate::support::{User, assert_mentions};
use serde_json::{Value as Json, json};

fn planned(flags: &str) -> (User, Json) {
    let user = User::new();
    let plan = user.json(&["plan"].into_iter().chain(flags.split(' ')).collect::<Vec<_>>());
    (user, plan)
}

#[test]
fn a_plan_reports_what_fits_and_fills_the_day() {
    let (user, plan) = planned("--date 5w --minutes 90 --list blind-75");
    let expected = json!({
        "date": "2027-02-08", "days_left": 35, "minutes_per_day": 90, "list": "blind-75",
        "total": 75, "seen": 0, "planned": 75, "left_out": [], "on_track": true,
    });
    expected.as_object().unwrap().iter().for_each(|(field, value)| assert_eq!(&plan[field], value));
    assert_eq!(user.json(&["plan"]), plan);
    let today = user.json(&["today"]);
    assert!((75..=90).contains(&today["minutes"].as_u64().unwrap()), "{today}");
    assert_eq!(today["new"][0]["difficulty"], "easy");
    assert_eq!(user.json(&["start"])["card"], today["new"][0]["card"]);
    assert_mentions(&user.text(&[]), &["35 days to go", "On track"]);
}

#[test]
fn a_plan_that_does_not_fit_says_so_and_what_would() {
    let (user, plan) = planned("--date 2w --minutes 30 --list blind-75");
    let left_out = plan["left_out"].as_array().unwrap().len();
    assert_eq!(
        (&plan["on_track"], plan["planned"].as_u64().unwrap() as usize + left_out),
        (&json!(false), 75)
    );
    let needed = plan["minutes_needed"].to_string();
    assert_mentions(&user.text(&["plan"]), &["Not on track", &format!("--minutes {needed}")]);
    assert_mentions(&user.text(&["today"]), &["Not on track", &format!("{left_out} will not fit")]);
    let changed = user.json(&["plan", "--minutes", &needed]);
    assert_eq!([&changed["on_track"], &changed["date"]], [&json!(true), &plan["date"]]);
}

#[test]
fn bad_flags_change_nothing() {
    let (user, plan) = planned("--date 5w --list grind-75");
    for (flag, value, cause) in [
        ("--date", "2026-12-01", "in the past"),
        ("--date", "0d", "is today"),
        ("--date", "-3d", "no date"),
        ("--date", "20270-02-08", "no date"),
        ("--date", "2207-02-08", "two years"),
        ("--date", "99999999999999w", "no date"),
        ("--date", "08/02/2027", "no date"),
        ("--date", "2027-02-30", "no date"),
        ("--minutes", "0", "from 1 to 1440"),
        ("--minutes", "-5", "from 1 to 1440"),
        ("--list", "blind-76", "blind-75, grind-75, neetcode-150"),
        ("--focus", "cooking", "the topics are"),
        ("--rest", "caturday", "no weekday"),
        ("--rest", "mon,tue,wed,thu,fri,sat,sun", "every day"),
    ] {
        assert_mentions(&user.error(&["plan", flag, value]), &[cause]);
    }
    assert_eq!(
        (user.json(&["plan"]), user.json(&["export"])["events"].as_array().unwrap().len()),
        (plan, 1)
    );
}

#[test]
fn a_list_with_no_date_only_chooses_the_new_cards() {
    let (user, plan) = planned("--list blind-75 --focus graphs");
    assert_eq!(
        [&plan["date"], &plan["on_track"], &plan["focus"]],
        [&json!(null), &json!(null), &json!(["Graphs"])]
    );
    let graphs = cards(&user.json(&["list", "--list", "blind-75", "--topic", "graphs"]));
    assert_eq!(user.queued("new"), graphs[..2]);
    user.text(&["plan", "--clear"]);
    assert_eq!(user.queued("new"), ["minimum-path-sum", "dungeon-game"]);
}

#[test]
fn a_list_counts_the_cards_that_the_deck_lacks() {
    let user = User::new();
    for (list, size) in [("blind-75", 75), ("Grind 75", 75), ("neetcode150", 150)] {
        let plan = user.json(&["plan", "--list", list]);
        assert_eq!(plan["total"].as_u64().unwrap() + plan["missing"].as_u64().unwrap(), size);
        assert_eq!(plan["total"], cards(&user.json(&["list", "--list", list])).len());
    }
    assert_mentions(&user.text(&["list", "--list", "blind-75"]), &["Yangshun Tay"]);
}

#[test]
fn a_users_list_is_read_as_typed_and_a_bad_line_is_named() {
    let user = User::new();
    let text = "\u{feff}# Phone screen\r\n1. Coin Change\r\n\r\nTwo Sums\r\nhttps://leetcode.com/problems/3sum/\r\n322\r\n";
    user.write("home/lists/Phone screen.txt", text);
    let listed = user.run(&["list", "--list", "phone-screen", "--json"]);
    assert_eq!(
        cards(&listed.json()).into_iter().collect::<std::collections::BTreeSet<_>>(),
        ["3sum", "coin-change"].map(String::from).into()
    );
    assert_mentions(&listed.stderr, &["Phone screen.txt:4", "`Two Sums`; did you mean `two-sum`"]);
    assert_eq!(user.json(&["plan", "--list", "phone-screen"])["missing"], 1);
    user.write("home/lists/Phone screen.txt", "1");
    assert_eq!(user.queued("new"), ["two-sum"], "the plan follows the file");
    user.write("home/lists/empty", "\n");
    assert_mentions(&user.error(&["plan", "--list", "empty"]), &["names no card"]);
}

#[test]
fn a_rest_day_is_empty_and_breaks_no_streak() {
    let (mut user, _) = planned("--date 5w --rest Tue,wednesday");
    user.review("two-sum", 4);
    user.wait_days(1);
    let today = user.json(&["today"]);
    assert_eq!(
        [&today["due"], &today["new"], &today["minutes"]],
        [&json!([]), &json!([]), &json!(0)]
    );
    assert_mentions(&user.error(&["start"]), &["rest day"]);
    user.wait_days(2);
    user.review("two-sum", 4);
    assert_eq!(user.json(&["stats"])["streak"], 2);
    user.wait_days(2);
    assert_eq!(user.json(&["today"])["streak"], 0);
}

#[test]
fn a_plan_suggests_mocks_then_ends_and_says_so_once() {
    let (mut user, _) = planned("--date 3w --list blind-75");
    user.review("two-sum", 3);
    let mut is_suggested_after = |days| {
        user.wait_days(days);
        let is_suggested = user.json(&["today"])["mock_suggested"] == true;
        if is_suggested {
            user.text(&["mock"]);
            user.text(&["mock", "--finish"]);
        }
        is_suggested
    };
    assert_eq!([1, 5, 1, 5, 1].map(&mut is_suggested_after), [false, true, false, false, true]);
    user.wait_days(8);
    assert_mentions(&user.text(&[]), &["interview today", "drill sheet"]);
    assert_eq!((user.queued("due").len(), user.queued("new").len()), (1, 0));
    user.wait_days(1);
    assert_eq!(user.json(&[])["plan_ended"], "2027-01-25");
    assert_mentions(&user.text(&[]), &["has ended"]);
    assert!(!user.text(&[]).contains("has ended"));
    assert_eq!(user.json(&["plan"])["date"], json!(null));
    assert_eq!(user.json(&["plan", "--date", "2w"])["list"], "blind-75");
}

#[test]
fn a_slow_learners_day_holds_fewer_cards() {
    let (mut user, _) = planned("--date 5w --minutes 100 --list blind-75");
    for card in &user.queued("new")[..3] {
        let target = user.json(&["show", card])["target_minutes"].as_i64().unwrap();
        user.text(&["start", card]);
        user.wait_minutes(3 * target);
        user.review(card, 3);
    }
    user.wait_days(1);
    let today = user.json(&["today"]);
    assert_eq!(today["new"][0]["minutes"], 3 * today["new"][0]["target_minutes"].as_u64().unwrap());
    assert!(today["minutes"].as_u64().unwrap() <= 100 && today["plan"]["on_track"] == false);
}

#[test]
fn ready_counts_what_was_observed_in_every_topic() {
    let (mut user, _) = planned("--list blind-75");
    user.write("same.rs", crate::support::card_file("same-tree", "reference.rs"));
    user.text(&["check", "same.rs"]);
    user.review("invert-binary-tree", 4);
    user.review("maximum-depth-of-binary-tree", 1);
    user.text(&["known", "572", "235"]);
    user.wait_days(1);
    let ready = user.json(&["ready"]);
    let topics = ready["topics"].as_array().unwrap();
    let trees = json!({ "topic": "Trees", "total": 11, "solved": 2, "known": 2, "lapsed": 1, "first_try_rate": 0.33 });
    assert_eq!((topics.len(), topics.last()), (18, Some(&trees)));
    assert_eq!([&topics[0]["solved"], &topics[0]["first_try_rate"]], [&json!(0), &json!(null)]);
    assert_eq!(ready["next"].as_array().unwrap().len(), 3);
    assert_mentions(&user.text(&["ready"]), &["Not yet", "2 of 75 solved", "not met 17 topics"]);
}

#[test]
fn start_by_topic_takes_a_lapse_before_an_unseen_card() {
    let mut user = User::new();
    assert_eq!(user.json(&["start", "--topic", "two pointers"])["card"], "valid-palindrome");
    user.review("3sum", 1);
    user.wait_days(1);
    assert_eq!(user.json(&["start", "--topic", "two pointers"])["card"], "3sum");
    assert_mentions(&user.error(&["start", "--topic", "cooking"]), &["the topics are"]);
}

#[test]
fn only_a_new_user_is_pointed_to_adopt_and_plan() {
    let user = User::new();
    assert_mentions(&user.text(&[]), &["drill adopt", "drill plan"]);
    user.review("two-sum", 4);
    assert!(!user.text(&[]).contains("drill adopt"));
}

#[test]
fn ready_takes_neither_a_mark_nor_an_old_pass_as_proof() {
    let mut user = User::new();
    user.write("home/lists/one", "two-sum");
    user.text(&["plan", "--list", "one"]);
    user.text(&["known", "two-sum"]);
    assert_mentions(&user.text(&["ready"]), &["Not proven", "1 marked known"]);
    user.review("two-sum", 5);
    assert_mentions(&user.text(&["ready"]), &["Covered"]);
    user.wait_days(16);
    assert_mentions(&user.text(&["ready"]), &["Not proven", "1 late for review"]);
    user.review("two-sum", 0);
    user.write("home/lists/one", "two-sum\nA Problem Of No Deck");
    let plan = user.text(&["plan", "--date", "1w"]);
    assert_mentions(&plan, &["for part of the list: 1 of 1 card seen", "1 failed"]);
}
