/// Often leaves no repeat, or just one.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if nums.is_empty() || dice.one_in(4) {
        return;
    }
    let mut seen = std::collections::HashSet::with_capacity(nums.len());
    let reach = 2 * nums.len() as i32;
    for num in nums.iter_mut() {
        while !seen.insert(*num) {
            *num = dice.int(-reach, reach);
        }
    }
    if dice.one_in(2) {
        nums[dice.below(nums.len())] = dice.pick(nums);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> bool {
    let mut seen = std::collections::BTreeSet::new();
    walk.step("A hash set, called seen, holds the numbers passed so far. It starts empty.");
    for (i, &num) in nums.iter().enumerate() {
        if !seen.insert(num) {
            walk.step(format!(
                "{num} is already in seen, so it occurs twice. Stop here."
            ));
            walk.array("nums", nums).pointer("i", i).current(i);
            walk.set("seen", &seen).read(seen.range(..num).count());
            return true;
        }
        walk.step(format!("{num} is not in seen yet. Add it."));
        walk.array("nums", nums).pointer("i", i).current(i);
        walk.set("seen", &seen);
    }
    walk.step("The array ends, and no number was already in seen. All the numbers differ.");
    false
}
