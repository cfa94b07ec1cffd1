impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        nums.windows(2).any(|pair| pair[0] == pair[1])
    }
}
