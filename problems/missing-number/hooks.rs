pub fn is_legal(nums: &[i32]) -> bool {
    nums.iter().all(|&number| number as usize <= nums.len())
}

pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    let n = nums.len() as i32;
    let missing = if dice.one_in(4) { dice.pick(&[0, n]) } else { dice.int(0, n) };
    *nums = (0..=n).filter(|&number| number != missing).collect();
    if !dice.one_in(5) {
        dice.shuffle(nums);
    }
}
