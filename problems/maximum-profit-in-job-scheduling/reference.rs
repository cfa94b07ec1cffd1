impl Solution {
    pub fn job_scheduling(
        start_time: Vec<i32>,
        end_time: Vec<i32>,
        profit: Vec<i32>,
    ) -> i32 {
        let mut jobs: Vec<(i32, i32, i32)> = (0..profit.len())
            .map(|i| (end_time[i], start_time[i], profit[i]))
            .collect();
        jobs.sort_unstable();
        // best[i] is the largest profit from the i jobs that end first.
        let mut best = vec![0; jobs.len() + 1];
        for (i, &(_, start, pay)) in jobs.iter().enumerate() {
            let before = jobs.partition_point(|&(end, _, _)| end <= start);
            best[i + 1] = best[i].max(best[before] + pay);
        }
        best[jobs.len()]
    }
}
