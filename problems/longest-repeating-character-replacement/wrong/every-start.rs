impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let mut longest = 0;
        for start in 0..s.len() {
            let (mut counts, mut highest) = ([0; 256], 0);
            for (length, letter) in (1..).zip(s[start..].bytes()) {
                counts[usize::from(letter)] += 1;
                highest = highest.max(counts[usize::from(letter)]);
                if length - highest > k {
                    break;
                }
                longest = longest.max(length);
            }
        }
        longest
    }
}
