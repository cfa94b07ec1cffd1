impl Solution {
    pub fn minutes_covered(shifts: Vec<Vec<i32>>, k: i32) -> i32 {
        let mut events = Vec::new();
        for shift in &shifts {
            events.push((shift[0], 1));
            events.push((shift[1], -1));
        }
        events.sort();

        let (mut minutes, mut count, mut previous) = (0, 0, 0);
        for (time, change) in events {
            // The count has not changed since the previous event.
            if count >= k {
                minutes += time - previous;
            }
            count += change;
            previous = time;
        }
        minutes
    }
}
