impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let count = |letters: &[u8]| {
            let mut counts = [0; 26];
            for letter in letters {
                counts[usize::from(letter - b'a')] += 1;
            }
            counts
        };
        let need = count(p.as_bytes());
        let windows = s.as_bytes().windows(p.len()).enumerate().rev();
        windows
            .filter(|(_, window)| count(window) == need)
            .map(|(start, _)| start as i32)
            .collect()
    }
}
