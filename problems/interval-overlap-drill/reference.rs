impl Solution {
    pub fn minutes_on_shift_together(first: Vec<i32>, second: Vec<i32>) -> i32 {
        // From the later arrival to the earlier departure, if they come in
        // that order.
        let start = first[0].max(second[0]);
        let end = first[1].min(second[1]);
        (end - start).max(0)
    }
}
