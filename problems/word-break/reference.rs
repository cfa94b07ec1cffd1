use std::collections::HashSet;

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let words: HashSet<&str> =
            word_dict.iter().map(String::as_str).collect();
        let longest = word_dict.iter().map(String::len).max().unwrap_or(0);
        // splits[end] says whether the first `end` letters can be cut into
        // words.
        let mut splits = vec![true];
        for end in 1..=s.len() {
            let mut starts = end.saturating_sub(longest)..end;
            splits.push(
                starts.any(|start| {
                    splits[start] && words.contains(&s[start..end])
                }),
            );
        }
        splits[s.len()]
    }
}
