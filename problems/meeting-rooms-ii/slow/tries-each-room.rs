impl Solution {
    pub fn min_meeting_rooms(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort();
        let mut free_at: Vec<i32> = Vec::new();
        for meeting in intervals {
            match free_at.iter_mut().find(|end| **end <= meeting[0]) {
                Some(end) => *end = meeting[1],
                None => free_at.push(meeting[1]),
            }
        }
        free_at.len() as i32
    }
}
