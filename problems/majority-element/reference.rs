impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let (mut candidate, mut votes) = (nums[0], 0);
        for num in nums {
            if votes == 0 {
                candidate = num;
            }
            // Two different numbers cancel, and the majority outlasts all.
            votes += if num == candidate { 1 } else { -1 };
        }
        candidate
    }
}
