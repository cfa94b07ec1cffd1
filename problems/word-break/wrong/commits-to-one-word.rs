impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut rest = s.as_str();
        loop {
            match word_dict
                .iter()
                .filter(|word| rest.starts_with(*word))
                .map(String::len)
                .min()
            {
                Some(length) => rest = &rest[length..],
                None => return rest.is_empty(),
            }
        }
    }
}
