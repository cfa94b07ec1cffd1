pub fn is_legal(nums: &[i32]) -> bool {
    let mut reach = 0;
    nums.iter().enumerate().all(|(i, &jump)| {
        let is_reached = i <= reach;
        reach = reach.max(i + jump as usize);
        is_reached
    })
}

/// Often shortens the jumps, so that many are needed. Then lets some jump pass each dead end.
pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    if dice.one_in(2) {
        let longest = dice.int(2, 9);
        nums.iter_mut().for_each(|jump| *jump %= longest + 1);
    }
    let mut reach = 0;
    for i in 0..nums.len() - 1 {
        reach = reach.max(i + nums[i] as usize);
        if reach == i {
            let from = i - dice.below(i.min(3) + 1);
            reach = i + dice.between(1, 2);
            nums[from] = (reach - from) as i32;
        }
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut jumps, mut end, mut reach) = (0, 0, 0);
    walk.step("end is the furthest index that the jumps counted so far can get to. reach is the furthest that one more jump can get to, as far as we know. The indexes that need the same number of jumps form a level.");
    walk.array("nums", nums).pointer("end", end);
    walk.var("jumps", jumps).var("reach", reach);
    for i in 0..nums.len() - 1 {
        let landing = i + nums[i] as usize;
        let change = if landing > reach { "grows to" } else { "stays" };
        reach = reach.max(landing);
        let mut text = format!(
            "Index {i} reaches {i} + {} = {landing}, so reach {change} {reach}.",
            nums[i]
        );
        if i == end {
            (jumps, end) = (jumps + 1, reach);
            text += &format!(
                " This level is finished, so going further takes jump {jumps}. Move end to {end}."
            );
        }
        walk.step(text);
        walk.array("nums", nums).current(i).pointer("end", end);
        walk.var("jumps", jumps).var("reach", reach);
    }
    walk.step(format!(
        "The last index lies in the current level, so the fewest jumps is {jumps}."
    ));
    jumps
}
