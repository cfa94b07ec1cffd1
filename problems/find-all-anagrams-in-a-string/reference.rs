impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let (s, m) = (s.as_bytes(), p.len());
        let (mut need, mut have) = ([0; 26], [0; 26]);
        for letter in p.bytes() {
            need[usize::from(letter - b'a')] += 1;
        }
        let mut starts = Vec::new();
        for right in 0..s.len() {
            have[usize::from(s[right] - b'a')] += 1;
            // The window keeps only the last m letters.
            if right >= m {
                have[usize::from(s[right - m] - b'a')] -= 1;
            }
            if have == need {
                starts.push((right + 1 - m) as i32);
            }
        }
        starts
    }
}
