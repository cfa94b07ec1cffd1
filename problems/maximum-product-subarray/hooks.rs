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
