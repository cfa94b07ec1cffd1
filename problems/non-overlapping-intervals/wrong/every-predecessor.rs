impl Solution {
    pub fn erase_overlap_intervals(mut intervals: Vec<Vec<i32>>) -> i32 {
        intervals.sort();
        let mut kept = vec![1; intervals.len()];
        for last in 0..intervals.len() {
            for before in 0..last {
                if intervals[before][1] <= intervals[last][0] {
                    kept[last] = kept[last].max(kept[before] + 1);
                }
            }
        }
        intervals.len() as i32 - kept.into_iter().max().unwrap_or(0)
    }
}
