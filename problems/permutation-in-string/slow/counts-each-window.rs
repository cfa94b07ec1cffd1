impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let count = |letters: &[u8]| {
            let mut counts = [0; 26];
            for letter in letters {
                counts[usize::from(letter - b'a')] += 1;
            }
            counts
        };
        let need = count(s1.as_bytes());
        s2.as_bytes().windows(s1.len()).any(|window| count(window) == need)
    }
}
