impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let copies = |value| nums.iter().filter(|&&num| num == value).count();
        nums.iter().copied().find(|&num| copies(num) == 1).unwrap()
    }
}
