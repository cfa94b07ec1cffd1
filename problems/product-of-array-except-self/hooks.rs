pub fn is_legal(nums: &[i32]) -> bool {
    let backwards: Vec<i32> = nums.iter().rev().copied().collect();
    let (Some(before), Some(after)) =
        (prefix_products(nums), prefix_products(&backwards))
    else {
        return false;
    };
    (0..nums.len())
        .all(|i| before[i].checked_mul(after[nums.len() - 1 - i]).is_some())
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

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<i64> {
    let (mut answer, mut before, mut after) = (Vec::new(), 1, 1);
    for (i, &num) in nums.iter().enumerate() {
        answer.push(before);
        walk.step(match i {
            0 => "First pass: store the product of the numbers before each index. Nothing is before index 0, so store 1.".to_owned(),
            _ => format!("The product before index {i} is {} * {} = {before}. Store it.", answer[i - 1], nums[i - 1]),
        });
        walk.array("nums", nums).read(0..i).row("answer", &answer).current(i);
        before *= i64::from(num);
    }
    for (i, &num) in nums.iter().enumerate().rev() {
        let stored = answer[i];
        answer[i] *= after;
        walk.step(match i + 1 == nums.len() {
            true => format!("Second pass, from the right: multiply by the product after each index. Nothing is after index {i}, so {stored} * 1 = {stored}."),
            false => format!("The product after index {i} is {after}, so its answer is {stored} * {after} = {}.", answer[i]),
        });
        walk.array("nums", nums)
            .read(i + 1..nums.len())
            .row("answer", &answer)
            .current(i);
        after *= i64::from(num);
    }
    walk.step("Each cell now holds the product before it, times the product after it.");
    answer
}
