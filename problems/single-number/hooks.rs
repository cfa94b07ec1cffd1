use std::collections::BTreeSet;

/// Adds a value that is new, and removes one that is not.
fn toggle(unpaired: &mut BTreeSet<i32>, num: i32) -> bool {
    !unpaired.remove(&num) && unpaired.insert(num)
}

pub fn is_legal(nums: &[i32]) -> bool {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    let odd_runs =
        sorted.chunk_by(i32::eq).map(<[i32]>::len).filter(|&len| len != 2);
    odd_runs.eq([1])
}

/// The single value comes early in a long array, so that counting each item's
/// copies stays within the time for all cases.
pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    let count = nums.len().div_ceil(2);
    let mut values = BTreeSet::from_iter(nums.iter().copied());
    while values.len() < count {
        values.insert(dice.int(-(count as i32), count as i32));
    }
    let mut values = Vec::from_iter(values);
    dice.shuffle(&mut values);
    *nums = values[1..count].repeat(2);
    dice.shuffle(nums);
    nums.insert(dice.between(0, nums.len().min(2000)), values[0]);
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut single, mut unpaired) = (0, BTreeSet::new());
    let needed = |&num: &i32| 32 - (num as u16 as u32 | 1).leading_zeros();
    let width = nums.iter().map(needed).max().unwrap() as usize;
    walk.step("Start with single = 0. It will always be the XOR of the values seen only once so far. The code does not store that set.");
    walk.array("nums", nums);
    for (i, &num) in nums.iter().enumerate() {
        let before = single;
        single ^= num;
        let effect = if toggle(&mut unpaired, num) {
            "is new, and flips the bits where it has a 1"
        } else {
            "comes again, and flips the same bits back"
        };
        walk.step(format!(
            "Item {i} is {num}. It {effect}: {before} ^ {num} = {single}."
        ));
        walk.bits("before", before, width);
        walk.bits("item", num, width);
        walk.bits("single", single, width);
        walk.set("seen once", &unpaired);
    }
    walk.step(format!("Every pair has cancelled, and only {single} is left."));
    single
}
