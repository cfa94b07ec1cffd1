impl Solution {
    pub fn max_product(nums: Vec<i32>) -> i32 {
        let mut best = nums[0];
        for start in 0..nums.len() {
            let mut product = 1;
            for &num in &nums[start..] {
                product *= num;
                best = best.max(product);
                if product == 0 {
                    break;
                }
            }
        }
        best
    }
}
