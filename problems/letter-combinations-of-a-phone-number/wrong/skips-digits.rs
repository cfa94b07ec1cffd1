const KEYS: [&str; 8] =
    ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

impl Solution {
    pub fn letter_combinations(digits: String) -> Vec<String> {
        let mut found = Vec::new();
        if !digits.is_empty() {
            extend(digits.as_bytes(), String::new(), &mut found);
        }
        found
    }
}

fn extend(digits: &[u8], word: String, found: &mut Vec<String>) {
    for (i, digit) in digits.iter().enumerate() {
        for letter in KEYS[usize::from(digit - b'2')].chars() {
            extend(&digits[i + 1..], format!("{word}{letter}"), found);
        }
    }
    if digits.is_empty() {
        found.push(word);
    }
}
