/// Slightly narrower than the stated promise, and implying it.
pub fn is_legal(nums: &[i32]) -> bool {
    let mut factors = nums.iter().filter(|&&num| num != 0);
    factors.try_fold(1, |product: i32, num| product.checked_mul(num.abs())).is_some()
}

/// Keeps few zeros, and turns to 1 or -1 the numbers that would overflow the product.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    let mut order: Vec<usize> = (0..nums.len()).collect();
    dice.shuffle(&mut order);
    let mut zeros = dice.pick(&[0, 0, 1, 1, 1, 2, nums.len()]);
    let mut product: i32 = 1;
    for index in order {
        match product.checked_mul(nums[index].abs()) {
            Some(0) if zeros > 0 => zeros -= 1,
            Some(0) | None => nums[index] = dice.pick(&[1, -1]),
            Some(larger) => product = larger,
        }
    }
}
