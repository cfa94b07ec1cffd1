impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        // With the indexes, this covers 0 to n. Each number that is present
        // then cancels.
        let mut missing = nums.len() as i32;
        for (index, number) in nums.into_iter().enumerate() {
            missing ^= index as i32 ^ number;
        }
        missing
    }
}
