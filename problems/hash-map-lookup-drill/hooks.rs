/// Drawn repeats are mostly neighbours, so this replaces them with a few at any distance.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if nums.is_empty() || dice.one_in(2) {
        return;
    }
    let lowest = nums[0].min(0);
    nums.iter_mut().zip(lowest..).for_each(|(num, value)| *num = value);
    dice.shuffle(nums);
    let repeated = [dice.pick(nums), dice.pick(nums)];
    for _ in 0..dice.between(1, 4) {
        nums[dice.below(nums.len())] = dice.pick(&repeated);
    }
}
