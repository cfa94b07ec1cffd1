/// Drawn repeats are mostly neighbours, so this replaces them with a few at any distance.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if nums.is_empty() || dice.one_in(2) {
        return;
    }
    let lowest = nums[0].min(0);
    nums.iter_mut().zip(lowest..).for_each(|(num, value)| *num = value);
    dice.shuffle(nums);
    let repeated = [dice.pick(nums), dice.pick(nums)];
    for _ in 0..dice.between(1, 4) {
        nums[dice.below(nums.len())] = dice.pick(&repeated);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let mut latest = std::collections::BTreeMap::new();
    let mut best: Option<usize> = None;
    walk.step("A hash map, called latest, holds the last index at which each number was seen. best will hold the smallest distance so far.");
    for (i, &num) in nums.iter().enumerate() {
        let previous = latest.insert(num, i);
        best = best.into_iter().chain(previous.map(|j| i - j)).min();
        walk.step(match previous {
            Some(j) => format!("{num} was last at index {j}, so the distance is {i} - {j} = {}. Store {i} in its place, because that is closer to any later copy.", i - j),
            None => format!("{num} is not in the map. Store its index, {i}."),
        });
        walk.array("nums", nums).pointer("i", i).current(i).read(previous);
        walk.map("latest", &latest);
        if let Some(best) = best {
            walk.var("best", best);
        }
    }
    walk.step(match best {
        Some(best) => format!("Every repeat was measured from the copy just before it. The smallest distance is {best}."),
        None => "No number was found in the map, so nothing repeats.".to_owned(),
    });
    best.map_or(-1, |best| best as i32)
}
