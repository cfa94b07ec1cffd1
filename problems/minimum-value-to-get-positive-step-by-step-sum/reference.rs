impl Solution {
    pub fn min_start_value(nums: Vec<i32>) -> i32 {
        // Starting `lowest` at 0 keeps the answer at 1 or more.
        let (mut total, mut lowest) = (0, 0);
        for num in nums {
            total += num;
            lowest = i32::min(lowest, total);
        }
        1 - lowest
    }
}
