impl Solution {
    pub fn heaviest_rise(nums: Vec<i32>) -> i32 {
        // here is the best sum that ends at the current item.
        let (mut here, mut best) = (nums[0], nums[0]);
        for i in 1..nums.len() {
            if nums[i] > nums[i - 1] {
                // Start again, or extend.
                here = nums[i].max(here + nums[i]);
            } else {
                here = nums[i];
            }
            best = best.max(here);
        }
        best
    }
}
