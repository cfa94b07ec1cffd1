/// Drawn values repeat so often that the answer is mostly 0, so spread them out.
pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    if dice.one_in(3) {
        return;
    }
    let least_gap = dice.int(1, 6);
    let mut value = -(nums.len() as i32) * least_gap;
    nums.fill_with(|| {
        value += least_gap + dice.int(1, 9);
        value
    });
    let nudged = dice.below(nums.len());
    nums[nudged] -= least_gap;
    dice.shuffle(nums);
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    walk.step("Sort the items. Now the closest two must be neighbours.");
    walk.array("sorted", &sorted);
    let (mut best, mut place) = (i32::MAX, 0);
    for (i, pair) in sorted.windows(2).enumerate() {
        let gap = pair[1] - pair[0];
        let verdict =
            if gap < best { "the smallest so far" } else { "no improvement" };
        if gap < best {
            (best, place) = (gap, i);
        }
        walk.step(format!(
            "The gap from {} to {} is {gap}, which is {verdict}.",
            pair[0], pair[1]
        ));
        walk.array("sorted", &sorted).current([i, i + 1]);
        walk.var("best", best);
    }
    walk.step(format!(
        "Any other pair spans several of these gaps, so none is closer than {best}."
    ));
    walk.array("sorted", &sorted).chosen([place, place + 1]);
    best
}
