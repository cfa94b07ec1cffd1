impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        nums.iter()
            .position(|&num| num == target)
            .map_or(-1, |index| index as i32)
    }
}
