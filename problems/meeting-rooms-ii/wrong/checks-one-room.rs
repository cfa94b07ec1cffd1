impl Solution {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort();
        1 + intervals.windows(2).filter(|pair| pair[1][0] < pair[0][1]).count()
            as i32
    }
}
