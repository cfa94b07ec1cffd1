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
