use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn ladder_length(
        begin_word: String,
        end_word: String,
        word_list: Vec<String>,
    ) -> i32 {
        let mut groups: HashMap<String, Vec<&str>> = HashMap::new();
        for word in &word_list {
            for pattern in patterns(word) {
                groups.entry(pattern).or_default().push(word);
            }
        }

        let mut seen = HashSet::from([begin_word.as_str()]);
        let mut level = vec![begin_word.as_str()];
        let mut length = 1;
        while !level.is_empty() {
            let mut next = Vec::new();
            for &word in &level {
                if word == end_word {
                    return length;
                }
                for pattern in patterns(word) {
                    // Taken out, so that each group is read once.
                    let group = groups.remove(&pattern).unwrap_or_default();
                    next.extend(group.into_iter().filter(|it| seen.insert(it)));
                }
            }
            length += 1;
            level = next;
        }
        0
    }
}

/// The word with each of its letters hidden in turn.
fn patterns(word: &str) -> impl Iterator<Item = String> + '_ {
    (0..word.len()).map(|i| format!("{}*{}", &word[..i], &word[i + 1..]))
}
