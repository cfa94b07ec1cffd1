impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        // Copies of each letter that the window lacks; negative for a
        // surplus.
        let mut need = [0; 128];
        let (letters, wanted) = (s.as_bytes(), t.as_bytes());
        for &letter in wanted {
            need[usize::from(letter)] += 1;
        }
        let (mut left, mut missing, mut best) = (0, wanted.len(), "");
        for (right, &letter) in letters.iter().enumerate() {
            if need[usize::from(letter)] > 0 {
                missing -= 1;
            }
            need[usize::from(letter)] -= 1;
            while missing == 0 {
                if best.is_empty() || right - left + 1 < best.len() {
                    best = &s[left..=right];
                }
                let leaving = usize::from(letters[left]);
                need[leaving] += 1;
                if need[leaving] > 0 {
                    missing += 1;
                }
                left += 1;
            }
        }
        best.to_owned()
    }
}
