pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    // Right solutions are quadratic, and dense inputs have huge answers. So an input stays long
    // only if it has the greatest length and is thinly spread.
    let distinct =
        std::collections::HashSet::<&i32>::from_iter(nums.iter()).len();
    if nums.len() < 3000 || distinct < 2900 {
        nums.truncate(dice.between(100, 300));
    }
    if nums.len() < 3 || dice.one_in(3) {
        return;
    }
    for _ in 0..dice.between(1, 4) {
        let third = -dice.pick(nums) - dice.pick(nums);
        let place = dice.below(nums.len());
        nums[place] = third.clamp(-100_000, 100_000);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<Vec<i32>> {
    let mut nums = nums.to_vec();
    nums.sort_unstable();
    let mut triples = Vec::new();
    walk.step("Sort. Each number in turn is the first of a triple, and two pointers, left and right, look for the other two after it.");
    walk.array("nums", &nums);
    for first in 0..nums.len().saturating_sub(2) {
        if first > 0 && nums[first] == nums[first - 1] {
            walk.step(format!("{} has already been the first number. Skip this copy, which would find the same triples.", nums[first]));
            walk.array("nums", &nums).pointer("first", first).done(first);
            continue;
        }
        let (mut left, mut right) = (first + 1, nums.len() - 1);
        while left < right {
            let triple = [nums[first], nums[left], nums[right]];
            let sum: i32 = triple.iter().sum();
            let verdict = match sum {
                ..0 => {
                    "too small, even with the largest partner. Move left forward"
                }
                1.. => {
                    "too large, even with the smallest partner. Move right back"
                }
                0 => {
                    "a triple. Record it, and move left past every copy of its number"
                }
            };
            let start = if (left, right) == (first + 1, nums.len() - 1) {
                format!("Fix {} as the first number. ", nums[first])
            } else {
                String::new()
            };
            walk.step(format!(
                "{start}The sum of {} is {sum}: {verdict}.",
                listed(triple)
            ));
            let array = walk.array("nums", &nums).current([first, left, right]);
            array
                .pointer("first", first)
                .pointer("left", left)
                .pointer("right", right);
            match sum {
                ..0 => left += 1,
                1.. => right -= 1,
                0 => {
                    triples.push(triple.to_vec());
                    left = nums.partition_point(|&num| num <= triple[1]);
                }
            }
            walk.items("triples", &triples);
        }
    }
    walk.step("No later number has two more after it, so every triple has been found.");
    triples
}
