impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let first = lower_bound(&nums, target);
        let after = lower_bound(&nums, target + 1);
        if first == after { vec![-1, -1] } else { vec![first, after - 1] }
    }
}

/// The first index whose item is at least `value`, or the length.
fn lower_bound(nums: &[i32], value: i32) -> i32 {
    let (mut low, mut high) = (0, nums.len());
    while low < high {
        let middle = low + (high - low) / 2;
        if nums[middle] < value {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    low as i32
}
