impl Solution {
    pub fn widest_record_margin(scores: Vec<i32>) -> i32 {
        let margin =
            |index: usize| Some(scores[index] - scores[..index].iter().max()?);
        (1..scores.len()).filter_map(margin).max().unwrap_or(0)
    }
}
