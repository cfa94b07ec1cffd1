impl Solution {
    pub fn partition_labels(s: String) -> Vec<i32> {
        let letters = s.bytes().map(|byte| usize::from(byte - b'a'));
        let mut last = [0; 26];
        for (i, letter) in letters.clone().enumerate() {
            last[letter] = i;
        }
        let mut lengths = Vec::new();
        let (mut start, mut end) = (0, 0);
        for (i, letter) in letters.enumerate() {
            end = end.max(last[letter]);
            // No letter seen so far appears again.
            if i == end {
                lengths.push((end - start + 1) as i32);
                start = i + 1;
            }
        }
        lengths
    }
}
