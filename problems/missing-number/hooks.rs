pub fn is_legal(nums: &[i32]) -> bool {
    nums.iter().all(|&number| number as usize <= nums.len())
}

pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    let n = nums.len() as i32;
    let missing =
        if dice.one_in(4) { dice.pick(&[0, n]) } else { dice.int(0, n) };
    *nums = (0..=n).filter(|&number| number != missing).collect();
    if !dice.one_in(5) {
        dice.shuffle(nums);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let mut missing = nums.len() as i32;
    let mut unpaired = std::collections::BTreeSet::from([missing]);
    walk.step(format!("Start with missing = n = {missing}. A number that is XORed in twice cancels. So missing is always the XOR of the numbers seen only once. The code does not store that set."));
    walk.set("seen once", &unpaired);
    for (i, &item) in nums.iter().enumerate() {
        let before = missing;
        for number in [i as i32, item] {
            missing ^= number;
            if !unpaired.remove(&number) {
                unpaired.insert(number);
            }
        }
        walk.step(format!(
            "XOR in index {i} and item {item}: missing = {before} ^ {i} ^ {item} = {missing}."
        ));
        walk.array("nums", nums).current(i);
        walk.set("seen once", &unpaired);
    }
    walk.step(format!("Every number in nums has cancelled. Only {missing} was seen once, so it is the missing number."));
    missing
}
