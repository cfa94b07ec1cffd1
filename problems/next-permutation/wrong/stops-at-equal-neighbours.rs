impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        let n = nums.len();
        let start = (1..n).rfind(|&i| nums[i - 1] <= nums[i]).unwrap_or(0);
        if start > 0 {
            let next = (start..n).rfind(|&i| nums[i] > nums[start - 1]);
            nums.swap(start - 1, next.unwrap_or(start));
        }
        nums[start..].reverse();
    }
}
