use std::collections::{HashMap, HashSet};

const MOST: i32 = 1_000_000_000;
/// Trying every pair is allowed, so in a long input the pair starts within this many items.
const LATEST_START: usize = 1000;

pub fn is_legal(nums: &[i32], target: i32) -> bool {
    let mut counts = HashMap::new();
    let mut pairs = 0;
    for &num in nums {
        pairs += counts.get(&(target - num)).unwrap_or(&0);
        *counts.entry(num).or_insert(0) += 1;
    }
    pairs == 1
}

pub fn plant(dice: &mut Dice, nums: &mut [i32], target: &mut i32) {
    if nums.len() < 2 {
        return;
    }
    let first = dice.below(LATEST_START.min(nums.len() - 1));
    let second = dice.between(first + 1, nums.len() - 1);
    *target = (nums[first] + nums[second]).clamp(-MOST, MOST);
    nums[second] = *target - nums[first];
    if dice.one_in(3) {
        let decoy = dice.below(nums.len());
        if decoy != first && decoy != second {
            nums[decoy] = *target / 2;
        }
    }
    // Move away each number that would make a second pair.
    let mut seen = HashSet::from([nums[first], nums[second]]);
    for (_, num) in nums
        .iter_mut()
        .enumerate()
        .filter(|(at, _)| ![first, second].contains(at))
    {
        let mut reach = 1;
        while seen.contains(&(*target - *num)) {
            *num = (*num + dice.int(-reach, reach)).clamp(-MOST, MOST);
            reach = MOST.min(reach * 2);
        }
        seen.insert(*num);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32], target: i32) -> Vec<usize> {
    let mut seen = std::collections::BTreeMap::new();
    for (i, &num) in nums.iter().enumerate() {
        let partner = target - num;
        let needs = format!("{num} needs {target} - {num} = {partner}");
        if let Some(&j) = seen.get(&partner) {
            walk.step(format!(
                "{needs}. The map has {partner}, at index {j}, so one lookup has found the pair."
            ));
            walk.array("nums", nums).pointer("i", i).chosen([j, i]);
            walk.map("seen (value: index)", &seen)
                .read(seen.keys().position(|&key| key == partner));
            return vec![j, i];
        }
        seen.insert(num, i);
        walk.step(format!(
            "{needs}, which has not come yet. Store {num} for later numbers."
        ));
        walk.array("nums", nums).pointer("i", i).current(i);
        walk.map("seen (value: index)", &seen);
    }
    Vec::new()
}
