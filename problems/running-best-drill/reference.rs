impl Solution {
    pub fn widest_record_margin(scores: Vec<i32>) -> i32 {
        let mut record = scores[0];
        let mut best = scores[1] - record;
        for &score in &scores[1..] {
            // Measure first, or a new record would be compared with itself.
            best = best.max(score - record);
            record = record.max(score);
        }
        best
    }
}
