impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let (letters, mut count) = (s.as_bytes(), 0);
        for start in 0..letters.len() {
            for end in start..letters.len() {
                let half = (end - start).div_ceil(2);
                count += i32::from(
                    (0..half)
                        .all(|at| letters[start + at] == letters[end - at]),
                );
            }
        }
        count
    }
}
