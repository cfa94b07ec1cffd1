impl Solution {
    pub fn cancel_pairs(s: String) -> String {
        // The letters that remain, with the latest on top.
        let mut stack = Vec::new();
        for letter in s.chars() {
            if stack.last().is_some_and(|&top| cancels(top, letter)) {
                stack.pop();
            } else {
                stack.push(letter);
            }
        }
        stack.into_iter().collect()
    }
}

fn cancels(top: char, letter: char) -> bool {
    top.is_ascii_lowercase() && top.to_ascii_uppercase() == letter
}
