impl Solution {
    pub fn job_scheduling(
        start_time: Vec<i32>,
        end_time: Vec<i32>,
        profit: Vec<i32>,
    ) -> i32 {
        let mut jobs: Vec<(i32, i32, i32)> = (0..profit.len())
            .map(|i| (start_time[i], end_time[i], profit[i]))
            .collect();
        jobs.sort_unstable();
        best(&jobs)
    }
}

fn best(jobs: &[(i32, i32, i32)]) -> i32 {
    let Some(&(_, end, pay)) = jobs.first() else { return 0 };
    let next = jobs.partition_point(|job| job.0 < end);
    best(&jobs[1..]).max(pay + best(&jobs[next..]))
}
