impl Solution {
    pub fn merge(mut intervals: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        // In order of start, only the last merged interval can still grow.
        intervals.sort_unstable_by_key(|interval| interval[0]);
        let mut merged: Vec<Vec<i32>> = Vec::new();
        for interval in intervals {
            match merged.last_mut() {
                Some(last) if interval[0] <= last[1] => {
                    last[1] = last[1].max(interval[1])
                }
                _ => merged.push(interval),
            }
        }
        merged
    }
}
