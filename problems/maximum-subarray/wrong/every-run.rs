impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        for start in 0..nums.len() {
            let mut sum = 0;
            for item in &nums[start..] {
                sum += item;
                best = best.max(sum);
            }
        }
        best
    }
}
