impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let haul =
            |first: usize| nums.iter().skip(first).step_by(2).sum::<i32>();
        haul(0).max(haul(1))
    }
}
