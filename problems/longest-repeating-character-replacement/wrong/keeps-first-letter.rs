impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let mut longest = 0;
        for kept in b'A'..=b'Z' {
            let letters = s.as_bytes();
            let others: Vec<usize> =
                (0..s.len()).filter(|&at| letters[at] != kept).collect();
            let starts = (0..s.len()).filter(|&at| letters[at] == kept);
            for (rank, start) in starts.enumerate() {
                let end = others
                    .get(start - rank + k as usize)
                    .copied()
                    .unwrap_or(s.len());
                longest = longest.max(end - start);
            }
        }
        longest as i32
    }
}
