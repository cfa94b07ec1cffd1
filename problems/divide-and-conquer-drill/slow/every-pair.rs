impl Solution {
    pub fn count_inversions(nums: Vec<i32>) -> i32 {
        let greater_before =
            |j: usize| nums[..j].iter().filter(|&&num| num > nums[j]).count();
        (0..nums.len()).map(greater_before).sum::<usize>() as i32
    }
}
