impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut count = 0;
        for start in 0..nums.len() {
            let mut sum = 0;
            for num in &nums[start..] {
                sum += num;
                count += i32::from(sum == k);
            }
        }
        count
    }
}
