impl Solution {
    pub fn top_k_frequent(mut nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.sort_unstable();
        let mut runs: Vec<_> =
            nums.chunk_by(i32::eq).map(|run| (run.len(), run[0])).collect();
        runs.sort_by_key(|&(count, num)| (count, num));
        runs.into_iter().take(k as usize).map(|(_, num)| num).collect()
    }
}
