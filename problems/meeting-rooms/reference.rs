impl Solution {
    pub fn can_attend_meetings(mut intervals: Vec<Vec<i32>>) -> bool {
        // In order of start, a meeting that clashes with a later one
        // clashes with the next.
        intervals.sort_unstable_by_key(|meeting| meeting[0]);
        intervals.windows(2).all(|pair| pair[0][1] <= pair[1][0])
    }
}
