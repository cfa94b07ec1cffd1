impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut found = Vec::new();
        let mut used = vec![false; nums.len()];
        extend(&nums, &mut used, &mut Vec::new(), &mut found);
        found
    }
}

fn extend(
    nums: &[i32],
    used: &mut [bool],
    chosen: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    if chosen.len() == nums.len() {
        found.push(chosen.clone());
        return;
    }
    // Order matters, so every call starts from the first number.
    for i in 0..nums.len() {
        if used[i] {
            continue;
        }
        used[i] = true;
        chosen.push(nums[i]);
        extend(nums, used, chosen, found);
        chosen.pop();
        used[i] = false;
    }
}
