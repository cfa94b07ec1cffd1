//! The README's transcripts are what the binary prints.

use crate::support::{User, card_file, repository};
use std::fs;

/// Seeds, the case counts that depend on them, and timings differ from run to run.
fn steady(screen: &str) -> Vec<String> {
    let line = |line: &str| match line.contains(" seed ") || line.contains(" ms") {
        true => {
            line.replace(|letter: char| letter.is_ascii_digit(), "").split_whitespace().collect()
        }
        false => line.to_owned(),
    };
    screen.trim_end().lines().map(line).collect()
}

#[test]
fn the_transcripts_are_real() {
    let readme = fs::read_to_string(repository("README.md")).unwrap();
    let blocks = readme.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
    let steps: Vec<&str> = blocks.flat_map(|block| block.split("\n$ drill ").skip(1)).collect();
    let mut drafts = ["wrong/forward-dp.rs", "right/full-table.rs"].into_iter();
    let user = User::new();
    for step in steps {
        let (command, shown) = step.split_once('\n').unwrap();
        if command.starts_with("check") {
            user.write("my_solution.rs", card_file("dungeon-game", drafts.next().unwrap()));
        }
        let printed = user.run(&command.split(' ').collect::<Vec<_>>()).stdout;
        assert_eq!(steady(&printed), steady(shown), "drill {command}\n{printed}");
    }
    assert_eq!(drafts.next(), None, "the README shows a failure and then a pass");
}
