/// The magnitude of the product since the last zero, once `item` joins it. `None` if it overflows.
fn grown(magnitude: i32, item: i32) -> Option<i32> {
    if item == 0 { Some(1) } else { magnitude.checked_mul(item.abs()) }
}

pub fn is_legal(nums: &[i32]) -> bool {
    nums.iter().copied().try_fold(1, grown).is_some()
}

/// Replaces each item that would overflow: by 0, by its sign alone, or by a mixture.
pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    let rarity_of_zero = dice.pick(&[1, 4, 100_000]);
    let mut magnitude = 1;
    for item in nums {
        if grown(magnitude, *item).is_none() {
            *item = if dice.one_in(rarity_of_zero) { 0 } else { item.signum() };
        }
        magnitude = grown(magnitude, *item).unwrap_or(1);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut high, mut low, mut best) = (vec![nums[0]], vec![nums[0]], nums[0]);
    walk.step("high and low are the largest and smallest products of a subarray that ends at each item. The first item has only itself.");
    walk.array("nums", nums).current(0).row("high", &high).row("low", &low);
    for (i, &x) in nums.iter().enumerate().skip(1) {
        let (a, b) = (x * high[i - 1], x * low[i - 1]);
        high.push(x.max(a).max(b));
        low.push(x.min(a).min(b));
        best = best.max(high[i]);
        walk.step(format!("The choices are {x} alone, {x} * {} = {a}, and {x} * {} = {b}. Keep the largest and the smallest.", high[i - 1], low[i - 1]));
        walk.array("nums", nums)
            .current(i)
            .row("high", &high)
            .read(i - 1)
            .row("low", &low)
            .read(i - 1);
        walk.var("best", best);
    }
    walk.step(format!(
        "The best subarray may end anywhere, so the answer is the largest high, {best}."
    ));
    best
}
