/// In a random array only the last few numbers move, so many get a long falling suffix.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if !nums.is_empty() && !dice.one_in(3) {
        let start = dice.below(nums.len());
        nums[start..].sort_unstable_by(|a, b| b.cmp(a));
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<i32> {
    let mut nums = nums.to_vec();
    let mut end = nums.len() - 1;
    let mut start = (1..=end).rfind(|&i| nums[i - 1] < nums[i]).unwrap_or(0);
    walk.step("From the right, find the longest suffix that never rises. No other order of these numbers is larger.");
    walk.array("nums", &nums).window(start, end);
    if let Some(pivot) = start.checked_sub(1) {
        let old = nums[pivot];
        walk.step(format!(
            "So the number before it must grow. That is the pivot, {old}."
        ));
        walk.array("nums", &nums).window(start, end).current(pivot);
        let next = nums.iter().rposition(|&num| num > old).unwrap_or(start);
        walk.step(format!("From the right, the first number larger than {old} is {}. It gives the smallest step up.", nums[next]));
        walk.array("nums", &nums).window(start, end).current(pivot).read(next);
        nums.swap(pivot, next);
        walk.step("Swap them. The suffix still never rises. It must now be as small as possible, so reverse it.");
        walk.array("nums", &nums).window(start, end).current([pivot, next]);
    } else {
        walk.step("The suffix is the whole array, so this is the last arrangement. Reversing it gives the first.");
    }
    let suffix = start..nums.len();
    while start < end {
        walk.step(format!(
            "Swap {} and {}, and move inwards.",
            nums[start], nums[end]
        ));
        nums.swap(start, end);
        walk.array("nums", &nums).current([start, end]);
        (start, end) = (start + 1, end - 1);
    }
    walk.step("The suffix is now sorted, which is its smallest order. So no arrangement was skipped.");
    walk.array("nums", &nums).chosen(suffix);
    nums
}
