//! `drill quiz`.

use crate::learner::cards;
use crate::support::{Ran, User, assert_mentions, card_file};
use serde_json::{Value as Json, json};
use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

impl User {
    fn quiz(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
        let input = File::open(self.write("answers.txt", input)).unwrap();
        let output = self.command(&[&["quiz"], arguments].concat()).stdin(input).output();
        Ran::from(output.unwrap()).expect_code(0)
    }

    /// The cards of the next quiz.
    fn to_be_asked(&self, count: usize) -> Vec<String> {
        let quiz = self.json(&["quiz", "-n", &count.to_string()]);
        cards(&quiz["questions"])
    }

    /// Answers both questions of each card rightly, or does not know them.
    fn answer(&self, knows: &[bool]) -> Vec<String> {
        let asked = self.to_be_asked(knows.len());
        let lines = asked.iter().zip(knows).map(|(card, knows)| {
            let key = &card_file(card, "card.toml").parse::<toml::Table>().unwrap()["quiz"];
            let right = |question: &str| key[question]["right"].as_str().unwrap().to_owned();
            if *knows {
                format!("{}\n{}\n", right("technique"), right("time"))
            } else {
                "?\n?\n".into()
            }
        });
        let count = knows.len().to_string();
        let result = self.quiz(&["-n", &count, "--json"], lines.collect::<String>()).json();
        assert_eq!(result["right"], 2 * knows.iter().filter(|knows| **knows).count());
        asked
    }

    fn missed(&self) -> Json {
        self.json(&["ready"])["quiz"]["missed"].take()
    }
}

#[test]
fn piped_answers_are_marked_and_move_no_schedule_or_streak() {
    let user = User::new();
    let (list, today) = (user.json(&["list"]), user.json(&["today"]));
    let unanswered = user.json(&["quiz"]);
    assert_eq!(unanswered["questions"].as_array().unwrap().len(), 5);
    assert_eq!(unanswered["questions"][0]["time"]["answer"], Json::Null);

    let ran = user.quiz(&["--json"], b"2\n\n9\n\xff\nC\r\n1");
    assert_eq!(ran.stderr.matches("answer with 1 to 4").count(), 3);
    let result = ran.json();
    assert_eq!(result["answered"], 3);
    for (pointer, place) in [("/0/technique", 1), ("/0/time", 2), ("/1/technique", 0)] {
        let [before, after] =
            [&unanswered, &result].map(|it| it["questions"].pointer(pointer).unwrap());
        assert_eq!(after["chosen"], before["choices"][place]);
        assert_eq!(after["right"], after["chosen"] == after["answer"]);
    }
    assert_eq!((user.json(&["list"]), user.json(&["today"])), (list, today));
    assert_mentions(&user.error(&["undo"]), &["no review"]);
    assert_mentions(&user.error(&["quiz", "-n", "0"]), &["from 1 to"]);
}

#[test]
fn every_question_fits_80_columns_and_the_right_choice_stands_anywhere() {
    let answers = "1\n".repeat(2000);
    let on_day = |day| {
        let mut user = User::new();
        user.wait_days(day);
        user.quiz(&["-n", "1000"], &answers).stdout
    };
    // One day's draw is too small a sample.
    let text: String = (0..5).map(on_day).collect();
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
    assert!(text.rsplit("\n\n").next().unwrap().starts_with("Next: drill blocks"), "{text}");
    let [right, wrong] = ["\nRight:", "\nNo, it is:"].map(|label| text.matches(label).count());
    assert!((2 * right..4 * right).contains(&wrong), "{right} right, {wrong} wrong");
}

#[test]
fn an_answer_is_kept_when_drill_is_ended() {
    let user = User::new();
    let mut command = user.command(&["quiz"]);
    let mut quiz = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    quiz.stdin.as_ref().unwrap().write_all(b"?\n").unwrap();
    let mut lines = BufReader::new(quiz.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("It is:")));
    quiz.kill().unwrap();
    quiz.wait().unwrap();
    assert_eq!(user.json(&["ready"])["quiz"]["technique"], json!({ "asked": 1, "right": 0 }));
}

#[test]
fn a_miss_shows_in_ready_and_comes_back_until_it_is_answered() {
    let mut user = User::new();
    let missed = user.answer(&[true, false, true]).remove(1);
    assert_eq!(user.missed(), json!([missed]));
    assert_mentions(&user.text(&["ready"]), &["Quiz: technique right for 2 of 3", "Missed:"]);
    assert!(!user.to_be_asked(20).contains(&missed));
    user.wait_days(1);
    assert_eq!(user.answer(&[true]), [missed]);
    assert_eq!(user.missed(), json!([]));
}

#[test]
fn seen_cards_are_asked_first_and_a_miss_brings_a_review_forward() {
    for plan in [&["plan", "--clear"][..], &["plan", "--date", "5w", "--minutes", "200"]] {
        let mut user = User::new();
        let seen = ["two-sum", "valid-anagram", "same-tree"];
        seen.iter().for_each(|card| _ = user.review(card, 5));
        user.run(plan);
        let asked = user.to_be_asked(3);
        assert_eq!(BTreeSet::from_iter(asked.iter().map(String::as_str)), BTreeSet::from(seen));
        user.wait_days(1);
        let last = user.queued("due").remove(2);
        user.wait_days(-1);
        user.answer(&Vec::from_iter(asked.iter().map(|card| *card != last)));
        user.wait_days(1);
        assert_eq!(user.queued("due")[0], last);
    }
}

#[test]
fn it_keeps_to_the_list_and_spoils_nothing_that_is_about_to_be_graded() {
    let user = User::new();
    user.write("home/lists/mine.txt", "two-sum\n3sum\ncoin-change\nword-break\njump-game\n");
    user.text(&["plan", "--list", "mine"]);
    assert!(["3sum", "coin-change", "word-break", "jump-game"].contains(&&*user.to_be_asked(1)[0]));
    user.text(&["plan", "--clear"]);

    user.text(&["start", "house-robber", "--no-edit"]);
    let (mock, today) = (user.json(&["mock"]), user.json(&["today"]));
    let asked = user.to_be_asked(1000);
    for card in [cards(&mock["cards"]), cards(&today["new"]), vec!["house-robber".into()]].concat()
    {
        assert!(!asked.contains(&card), "{card}");
    }
}

#[test]
fn a_mock_prefers_problems_that_no_quiz_has_shown() {
    let user = User::new();
    let asked = user.answer(&[true; 40]);
    let mock = user.json(&["mock", "--problems", "4"]);
    assert!(cards(&mock["cards"]).iter().all(|card| !asked.contains(card)));
}

#[test]
fn answers_merge_between_machines_in_either_order() {
    let (mut home, work) = (User::new(), User::new());
    let missed = work.answer(&[false, false]);
    home.write("work.json", work.text(&["export"]));
    home.wait_days(1);
    home.text(&["import", "work.json"]);
    let mended = home.answer(&[true]);
    work.write("home.json", home.text(&["export"]));
    work.text(&["import", "home.json"]);
    let left = Vec::from_iter(missed.iter().filter(|card| !mended.contains(card)));
    assert_eq!((left.len(), home.missed(), work.missed()), (1, json!(left), json!(left)));
}

#[test]
fn verify_finds_a_wrong_choice_that_is_right() {
    let user = User::new();
    user.add_card(
        "own",
        r#"blocks = ["heap"]
        complexity = { time = "O(mn)", space = "O(1)" }
        quiz.sizes = "n is a number"
        quiz.technique = { right = "trie", wrong = ["heap", "magic"], reason = "" }
        quiz.time = { right = "O(n)", wrong = ["O( n )", "O(m * n)", "O(1)"], reason = "So." }"#,
    );
    assert_mentions(
        &user
            .run(&["card", "verify", "own"])
            .expect_code(1)
            .stdout
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" "),
        &[
            "at least 3 choices",
            "`technique.reason` is empty",
            "no block `magic`",
            "`trie`, is not among",
            "`heap` is among",
            "`O(n)` is a choice twice",
            "the card's own time",
        ],
    );
}
