const KEYS: [&str; 8] =
    ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut found = Vec::new();
        if !digits.is_empty() {
            extend(digits.as_bytes(), &mut String::new(), &mut found);
        }
        found
    }
}

fn extend(digits: &[u8], word: &mut String, found: &mut Vec<String>) {
    // The word has one letter for each digit so far.
    let Some(digit) = digits.get(word.len()) else {
        found.push(word.clone());
        return;
    };
    for letter in KEYS[usize::from(digit - b'2')].chars() {
        word.push(letter);
        extend(digits, word, found);
        word.pop();
    }
}
