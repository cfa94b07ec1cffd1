pub fn is_legal(nums: &[i32]) -> bool {
    let mut sorted = nums.to_vec();
    sorted.sort_unstable();
    nums.iter().all(|&num| (num as usize) < nums.len())
        && sorted.chunk_by(i32::eq).filter(|run| run.len() > 1).count() == 1
}

pub fn plant(dice: &mut Dice, nums: &mut Vec<i32>) {
    let length = nums.len().max(2);
    *nums = (1..length as i32).collect();
    dice.shuffle(nums);
    let repeat = nums[0];
    if dice.one_in(2) {
        nums.truncate(dice.between(1, length - 1));
    }
    nums.resize(length, repeat);
    dice.shuffle(nums);
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> usize {
    let next = |i: usize| nums[i] as usize;
    let (mut path, mut end) = (Vec::new(), 0);
    while !path.contains(&end) {
        path.push(end);
        end = next(end);
    }
    let place = |i: usize| path.iter().position(|&other| other == i);
    let links: Vec<_> = path.iter().map(|&i| place(next(i))).collect();
    let draw = |walk: &mut Walk, slow: usize, name: &str, other: usize| {
        walk.linked_list("indexes", &path)
            .links(&links)
            .pointer("slow", place(slow))
            .pointer(name, place(other));
    };
    walk.step("Index i leads to index nums[i]. From index 0, this makes a linked list with a cycle. We draw it here, but the code never builds it. Both pointers start at 0.");
    walk.array("nums", nums);
    let (mut slow, mut fast) = (0, 0);
    draw(walk, slow, "fast", fast);
    while slow == 0 || slow != fast {
        (slow, fast) = (next(slow), next(next(fast)));
        let met = if slow == fast {
            " They meet. fast has gone twice as far, so its extra steps are whole laps, and slow has taken just that many steps."
        } else {
            ""
        };
        walk.step(format!(
            "slow moves one step to {slow}, and fast moves two to {fast}.{met}"
        ));
        draw(walk, slow, "fast", fast);
    }
    let mut finder = 0;
    walk.step("Start finder at 0. slow is whole laps ahead of it, so at the same speed they will meet as soon as finder enters the cycle.");
    draw(walk, slow, "finder", finder);
    while finder != slow {
        (finder, slow) = (next(finder), next(slow));
        walk.step(format!(
            "One step each: finder moves to {finder}, and slow to {slow}."
        ));
        draw(walk, slow, "finder", finder);
    }
    walk.step(format!("They meet at {finder}, the entrance of the cycle. At least two indexes lead there, so they hold the number {finder}."));
    let copies: Vec<bool> =
        (0..nums.len()).map(|i| next(i) == finder).collect();
    walk.array("nums", nums).chosen(&copies);
    finder
}
