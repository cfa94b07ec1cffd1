pub fn is_legal(nums: &[i32], _target: i32) -> bool {
    nums.iter().sum::<i32>() <= 1000
}

/// Scales the numbers down to a legal total, and mostly makes the target from random signs.
pub fn plant(dice: &mut Dice, nums: &mut [i32], target: &mut i32) {
    let total: i32 = nums.iter().sum();
    if total > 1000 {
        nums.iter_mut().for_each(|num| *num = *num * 1000 / total);
    }
    if !dice.one_in(4) {
        *target = nums.iter().map(|num| num * dice.pick(&[1, -1])).sum();
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32], target: i32) -> i32 {
    let total: i32 = nums.iter().sum();
    let gap = total - target;
    if target.abs() > total || gap % 2 != 0 {
        walk.step(format!("The sum lies between {} and {total}, and changing a sign moves it by an even amount. So it cannot be {target}.", -total));
        walk.array("nums", nums);
        return 0;
    }
    let minus = gap as usize / 2;
    let mut ways = vec![0; minus + 1];
    ways[0] = 1;
    walk.step(format!("With every sign plus, the sum is {total}, which is {gap} above the target. A minus takes a number away twice, so the numbers with a minus must add up to {minus}."));
    walk.array("nums", nums);
    walk.step("ways[sum] counts the subsets of the numbers so far with that sum. At first there is only the empty subset.");
    walk.array("ways", &ways).current(0);
    for (i, num) in nums.iter().map(|&num| num as usize).enumerate() {
        let before = ways.clone();
        let changed: Vec<usize> =
            (num..=minus).filter(|sum| before[sum - num] > 0).collect();
        changed.iter().for_each(|&sum| ways[sum] += before[sum - num]);
        walk.step(match num {
            0 => "A 0 can join any subset or stay out, so every count doubles.".to_owned(),
            _ if changed.is_empty() => format!("{num} is more than {minus}, so it cannot take a minus. Nothing changes."),
            _ => format!("{num} can join any earlier subset. So each sum gains the old count of the sum that is {num} smaller."),
        });
        walk.array("nums", nums).current(i);
        walk.array("old", &before)
            .read(Vec::from_iter(changed.iter().map(|sum| sum - num)))
            .row("ways", &ways)
            .current(changed);
    }
    walk.step(format!("Each subset with sum {minus} is one choice of signs, so ways[{minus}] is the answer."));
    walk.array("ways", &ways).chosen(minus);
    ways[minus]
}
