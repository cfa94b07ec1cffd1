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
