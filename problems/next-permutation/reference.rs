impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        // The suffix from `start` never rises, so it cannot grow.
        let mut start = nums.len() - 1;
        while start > 0 && nums[start - 1] >= nums[start] {
            start -= 1;
        }
        if start > 0 {
            let (pivot, mut next) = (start - 1, nums.len() - 1);
            while nums[next] <= nums[pivot] {
                next -= 1;
            }
            nums.swap(pivot, next);
        }
        // It still never rises, so reversing sorts it.
        nums[start..].reverse();
    }
}
