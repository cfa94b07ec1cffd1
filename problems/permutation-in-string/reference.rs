impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let (m, s2) = (s1.len(), s2.as_bytes());
        let (mut need, mut have) = ([0; 26], [0; 26]);
        for letter in s1.bytes() {
            need[usize::from(letter - b'a')] += 1;
        }
        for right in 0..s2.len() {
            have[usize::from(s2[right] - b'a')] += 1;
            // The window keeps only the last m letters.
            if right >= m {
                have[usize::from(s2[right - m] - b'a')] -= 1;
            }
            if have == need {
                return true;
            }
        }
        false
    }
}
