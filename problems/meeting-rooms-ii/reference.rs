impl Solution {
    pub fn min_meeting_rooms(intervals: Vec<Vec<i32>>) -> i32 {
        let mut events: Vec<(i32, i32)> = intervals
            .iter()
            .flat_map(|meeting| [(meeting[0], 1), (meeting[1], -1)])
            .collect();
        // At equal times -1 sorts first, so a room is freed before it is
        // wanted.
        events.sort_unstable();
        let (mut in_use, mut most) = (0, 0);
        for (_, change) in events {
            in_use += change;
            most = most.max(in_use);
        }
        most
    }
}
