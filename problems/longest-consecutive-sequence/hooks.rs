/// Grows runs around the drawn numbers, wherever those lie.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if dice.one_in(2) {
        return;
    }
    let typical = dice.between(2, nums.len());
    for index in 1..nums.len() {
        if !dice.one_in(typical) {
            nums[index] =
                (nums[index - 1] + dice.pick(&[1, 1, 1, 0])).min(1_000_000_000);
        }
    }
    dice.shuffle(nums);
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> usize {
    let present: std::collections::BTreeSet<i32> =
        nums.iter().copied().collect();
    let mut longest = 0;
    walk.step("Put the numbers in a hash set. It is drawn sorted here, but any order works.");
    walk.set("set", &present);
    for (i, &x) in present.iter().enumerate() {
        if present.contains(&(x - 1)) {
            walk.step(format!(
                "{} is in the set, so {x} does not start a run. Skip it.",
                x - 1
            ));
            walk.set("set", &present).read(i - 1).current(i);
            continue;
        }
        let length = (x..).take_while(|num| present.contains(num)).count();
        longest = longest.max(length);
        walk.step(format!("{} is missing, so {x} starts a run. Count upwards until {} is missing: the length is {length}.", x - 1, x + length as i32));
        walk.set("set", &present).read(i..i + length).current(i);
        walk.var("longest", longest);
    }
    walk.step(format!(
        "Each run was counted once, from its start. The greatest length is {longest}."
    ));
    longest
}
