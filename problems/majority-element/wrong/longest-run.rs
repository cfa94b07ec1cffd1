impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let (mut best, mut longest, mut run) = (nums[0], 1, 1);
        for pair in nums.windows(2) {
            run = if pair[0] == pair[1] { run + 1 } else { 1 };
            if run > longest {
                (best, longest) = (pair[1], run);
            }
        }
        best
    }
}
