impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        splits(&s, &word_dict)
    }
}

fn splits(s: &str, words: &[String]) -> bool {
    s.is_empty()
        || words
            .iter()
            .filter_map(|word| s.strip_prefix(word))
            .any(|rest| splits(rest, words))
}
