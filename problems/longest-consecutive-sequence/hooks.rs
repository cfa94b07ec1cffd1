/// Grows runs around the drawn numbers, wherever those lie.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if dice.one_in(2) {
        return;
    }
    let typical = dice.between(2, nums.len());
    for index in 1..nums.len() {
        if !dice.one_in(typical) {
            nums[index] = (nums[index - 1] + dice.pick(&[1, 1, 1, 0])).min(1_000_000_000);
        }
    }
    dice.shuffle(nums);
}
