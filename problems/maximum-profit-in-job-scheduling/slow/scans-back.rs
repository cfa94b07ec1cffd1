impl Solution {
    pub fn job_scheduling(
        start_time: Vec<i32>,
        end_time: Vec<i32>,
        profit: Vec<i32>,
    ) -> i32 {
        let mut order: Vec<usize> = (0..profit.len()).collect();
        order.sort_by_key(|&job| end_time[job]);
        let mut best = vec![0];
        for (i, &job) in order.iter().enumerate() {
            let mut before = i;
            while before > 0 && end_time[order[before - 1]] > start_time[job] {
                before -= 1;
            }
            best.push(best[i].max(best[before] + profit[job]));
        }
        best[order.len()]
    }
}
