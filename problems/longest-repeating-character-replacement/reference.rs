impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let letters = s.as_bytes();
        let mut counts = [0; 26];
        let (mut left, mut highest) = (0, 0);
        for (right, letter) in letters.iter().enumerate() {
            let count = &mut counts[usize::from(letter - b'A')];
            *count += 1;
            // Only a new record count can give a longer answer, so
            // `highest` never falls.
            highest = highest.max(*count);
            if right - left + 1 > highest + k as usize {
                counts[usize::from(letters[left] - b'A')] -= 1;
                left += 1;
            }
        }
        // The window never shrinks, so it ends at the best length.
        (letters.len() - left) as i32
    }
}
