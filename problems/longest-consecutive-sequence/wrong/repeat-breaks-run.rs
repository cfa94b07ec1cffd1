impl Solution {
    pub fn longest_consecutive(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        let runs = nums.chunk_by(|low, high| high - low == 1);
        runs.map(|run| run.len() as i32).max().unwrap_or(0)
    }
}
