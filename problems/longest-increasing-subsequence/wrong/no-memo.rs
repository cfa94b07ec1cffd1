impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        longest(&nums, i32::MIN)
    }
}

fn longest(nums: &[i32], floor: i32) -> i32 {
    match nums {
        [] => 0,
        [first, rest @ ..] if *first > floor => {
            longest(rest, floor).max(1 + longest(rest, *first))
        }
        [_, rest @ ..] => longest(rest, floor),
    }
}
