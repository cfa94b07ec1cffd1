impl Solution {
    pub fn job_scheduling(
        start_time: Vec<i32>,
        end_time: Vec<i32>,
        profit: Vec<i32>,
    ) -> i32 {
        let mut order: Vec<usize> = (0..profit.len()).collect();
        order.sort_by_key(|&job| end_time[job]);
        let (mut free_at, mut total) = (0, 0);
        for job in order {
            if start_time[job] >= free_at {
                free_at = end_time[job];
                total += profit[job];
            }
        }
        total
    }
}
