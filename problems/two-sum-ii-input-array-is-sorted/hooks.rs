use std::collections::{HashMap, HashSet};

const MOST: i32 = 1000;
/// Trying every pair is allowed, so in a long input the pair starts near the front.
const LATEST_START: usize = 500;

pub fn is_legal(numbers: &[i32], target: i32) -> bool {
    let mut counts = HashMap::new();
    let mut pairs = 0;
    for &number in numbers {
        pairs += counts.get(&(target - number)).unwrap_or(&0);
        *counts.entry(number).or_insert(0) += 1;
    }
    pairs == 1
}

pub fn plant(dice: &mut Dice, numbers: &mut [i32], target: &mut i32) {
    if numbers.len() < 2 {
        return;
    }
    let first = dice.below(LATEST_START.min(numbers.len() - 1));
    let second = dice.between(first + 1, numbers.len() - 1);
    numbers.swap(0, first);
    numbers.swap(1, second);
    *target = (numbers[0] + numbers[1]).clamp(-MOST, MOST);
    numbers[1] = *target - numbers[0];
    // Move away each number that would make a second pair.
    let mut seen = HashSet::from([numbers[0], numbers[1]]);
    for number in &mut numbers[2..] {
        let mut reach = 1;
        while seen.contains(&(*target - *number)) {
            *number = (*number + dice.int(-reach, reach)).clamp(-MOST, MOST);
            reach = MOST.min(reach * 2);
        }
        seen.insert(*number);
    }
    numbers.sort_unstable();
}

pub fn walkthrough(
    walk: &mut Walk,
    numbers: &[i32],
    target: i32,
) -> Vec<usize> {
    let (mut left, mut right) = (0, numbers.len() - 1);
    loop {
        let (low, high) = (numbers[left], numbers[right]);
        let sum = low + high;
        let meaning = match sum.cmp(&target) {
            std::cmp::Ordering::Less => format!(
                "less than {target}. Even the largest partner still possible is too small for {low}, so move the left pointer past it."
            ),
            std::cmp::Ordering::Greater => format!(
                "more than {target}. Even the smallest partner still possible is too large for {high}, so move the right pointer past it."
            ),
            std::cmp::Ordering::Equal => format!(
                "the target. Counted from 1, the indexes {left} and {right} are positions {} and {}.",
                left + 1,
                right + 1
            ),
        };
        walk.step(format!("{low} + {high} = {sum}, which is {meaning}"));
        let picture = walk.array("numbers", numbers);
        picture.done(0..left).done(right + 1..numbers.len());
        picture.pointer("left", left).pointer("right", right);
        if sum == target {
            picture.chosen([left, right]);
            return vec![left + 1, right + 1];
        }
        if sum < target {
            left += 1;
        } else {
            right -= 1;
        }
    }
}
