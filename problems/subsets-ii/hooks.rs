/// Copies some numbers over others, often far apart.
pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    for _ in 0..dice.below(nums.len()) {
        let place = dice.below(nums.len());
        nums[place] = dice.pick(nums);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<Vec<i32>> {
    let mut nums = nums.to_vec();
    nums.sort_unstable();
    let mut found = vec![Vec::new()];
    walk.step("Sort, so that equal numbers are neighbours. Nothing is chosen yet, so record the empty subset.");
    walk.array("nums", &nums).pointer("start", 0);
    walk.items("found", &found);
    extend(walk, &nums, &[], &mut found);
    walk.step("Each value was tried once in each place, so each subset was built once.");
    found
}

/// `path` holds the indexes of the chosen numbers.
fn extend(
    walk: &mut Walk,
    nums: &[i32],
    path: &[usize],
    found: &mut Vec<Vec<i32>>,
) {
    let start = path.last().map_or(0, |last| last + 1);
    let chosen: Vec<i32> = path.iter().map(|&i| nums[i]).collect();
    for i in start..nums.len() {
        let (number, is_repeat) =
            (nums[i], i > start && nums[i] == nums[i - 1]);
        let at = if i == start { "From" } else { "Back at" };
        let action = if is_repeat {
            format!(
                "skip this {number}. The {number} before it was tried in the same place, and built the same subsets."
            )
        } else {
            let subset = [&chosen[..], &[number]].concat();
            let action =
                format!("choose {number} and record {}.", show(&subset));
            found.push(subset);
            action
        };
        walk.step(format!("{at} {}, {action}", show(&chosen)));
        let picture = walk.array("nums", nums).pointer("start", start);
        picture.chosen(path).current(i);
        walk.items("found", found.iter());
        if !is_repeat {
            extend(walk, nums, &[path, &[i]].concat(), found);
        }
    }
}
