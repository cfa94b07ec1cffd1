impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        // The two copies of a value cancel.
        nums.iter().fold(0, |single, num| single ^ num)
    }
}
