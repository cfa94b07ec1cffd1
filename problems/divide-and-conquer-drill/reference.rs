impl Solution {
    pub fn count_inversions(mut nums: Vec<i32>) -> i32 {
        sort_and_count(&mut nums) as i32
    }
}

/// Sorts nums, and returns how many inversions it had.
fn sort_and_count(nums: &mut [i32]) -> usize {
    if nums.len() <= 1 {
        return 0;
    }
    let mid = nums.len() / 2;
    let mut left = nums[..mid].to_vec();
    let mut right = nums[mid..].to_vec();
    let mut count = sort_and_count(&mut left) + sort_and_count(&mut right);
    let (mut i, mut j) = (0, 0);
    for slot in nums {
        if j == right.len() || (i < left.len() && left[i] <= right[j]) {
            *slot = left[i];
            i += 1;
        } else {
            // It is smaller than all that still wait in left.
            count += left.len() - i;
            *slot = right[j];
            j += 1;
        }
    }
    count
}
