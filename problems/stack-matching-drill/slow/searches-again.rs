impl Solution {
    pub fn cancel_pairs(s: String) -> String {
        let mut letters: Vec<char> = s.chars().collect();
        let cancels = |pair: &[char]| {
            matches!(pair, ['a', 'A'] | ['b', 'B'] | ['c', 'C'])
        };
        while let Some(at) = letters.windows(2).position(cancels) {
            letters.drain(at..at + 2);
        }
        letters.into_iter().collect()
    }
}
