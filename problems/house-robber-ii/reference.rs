impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        if nums.len() == 1 {
            return nums[0];
        }
        // One end or the other is left alone, and the rest is a straight
        // row.
        let without_first = rob_row(&nums[1..]);
        let without_last = rob_row(&nums[..nums.len() - 1]);
        without_first.max(without_last)
    }
}

fn rob_row(houses: &[i32]) -> i32 {
    let (mut earlier, mut best) = (0, 0);
    for coins in houses {
        (earlier, best) = (best, best.max(earlier + coins));
    }
    best
}
