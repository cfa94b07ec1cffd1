pub fn is_legal(nums: &[i32]) -> bool {
    let backwards: Vec<i32> = nums.iter().rev().copied().collect();
    let (Some(before), Some(after)) = (prefix_products(nums), prefix_products(&backwards)) else {
        return false;
    };
    (0..nums.len()).all(|i| before[i].checked_mul(after[nums.len() - 1 - i]).is_some())
}

/// Of every prefix, the empty one first. `None` if one overflows.
fn prefix_products(nums: &[i32]) -> Option<Vec<i32>> {
    let mut products = vec![1];
    for (i, num) in nums.iter().enumerate() {
        products.push(num.checked_mul(products[i])?);
    }
    Some(products)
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
