impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut found = Vec::new();
        extend(&nums, 0, &mut Vec::new(), &mut found);
        found
    }
}

fn extend(
    nums: &[i32],
    start: usize,
    chosen: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    found.push(chosen.clone());
    for i in start..nums.len() {
        // This value has already been tried in this place.
        if i > start && nums[i] == nums[i - 1] {
            continue;
        }
        chosen.push(nums[i]);
        extend(nums, i + 1, chosen, found);
        chosen.pop();
    }
}
