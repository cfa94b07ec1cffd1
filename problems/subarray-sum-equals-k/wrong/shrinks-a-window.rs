impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let (mut left, mut sum, mut count) = (0, 0, 0);
        for right in 0..nums.len() {
            sum += nums[right];
            while sum > k && left < right {
                sum -= nums[left];
                left += 1;
            }
            count += i32::from(sum == k);
        }
        count
    }
}
