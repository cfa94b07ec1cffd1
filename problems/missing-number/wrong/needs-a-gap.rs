impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let mut sorted = nums;
        sorted.sort_unstable();
        sorted
            .windows(2)
            .find(|pair| pair[1] > pair[0] + 1)
            .map_or(0, |pair| pair[0] + 1)
    }
}
