pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    // Right solutions are quadratic, and dense inputs have huge answers. So an input stays long
    // only if it has the greatest length and is thinly spread.
    let distinct = std::collections::HashSet::<&i32>::from_iter(nums.iter()).len();
    if nums.len() < 3000 || distinct < 2900 {
        nums.truncate(dice.between(100, 300));
    }
    if nums.len() < 3 || dice.one_in(3) {
        return;
    }
    for _ in 0..dice.between(1, 4) {
        let third = -dice.pick(nums) - dice.pick(nums);
        let place = dice.below(nums.len());
        nums[place] = third.clamp(-100_000, 100_000);
    }
}
