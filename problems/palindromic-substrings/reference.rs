impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let text = s.as_bytes();
        let mut count = 0;
        for middle in 0..text.len() {
            // The middle is this letter, or the gap after it.
            for right in [middle, middle + 1] {
                let outwards = text[..=middle].iter().rev().zip(&text[right..]);
                count +=
                    outwards.take_while(|(first, last)| first == last).count();
            }
        }
        count as i32
    }
}
