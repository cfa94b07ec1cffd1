impl Solution {
    pub fn heaviest_rise(nums: Vec<i32>) -> i32 {
        let mut best = i32::MIN;
        for start in 0..nums.len() {
            let mut sum = 0;
            for end in start..nums.len() {
                if end > start && nums[end] <= nums[end - 1] {
                    break;
                }
                sum += nums[end];
                best = best.max(sum);
            }
        }
        best
    }
}
