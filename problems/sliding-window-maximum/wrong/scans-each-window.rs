impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let windows = nums.windows(k as usize);
        windows.filter_map(|window| window.iter().max()).copied().collect()
    }
}
