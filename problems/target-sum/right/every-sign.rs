impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        ways(&nums, target)
    }
}

fn ways(nums: &[i32], target: i32) -> i32 {
    match nums {
        [] => i32::from(target == 0),
        [num, rest @ ..] => ways(rest, target - num) + ways(rest, target + num),
    }
}
