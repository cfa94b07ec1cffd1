impl Solution {
    pub fn count_positive(nums: Vec<i32>) -> i32 {
        nums.iter().filter(|&&number| number > 0).count() as i32
    }
}
