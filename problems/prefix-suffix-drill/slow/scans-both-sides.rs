impl Solution {
    pub fn cut_gaps(nums: Vec<i32>) -> Vec<i32> {
        let gap = |i: usize| {
            nums[..i].iter().max().unwrap() - nums[i..].iter().min().unwrap()
        };
        (1..nums.len()).map(gap).collect()
    }
}
