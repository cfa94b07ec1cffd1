pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<Vec<i32>> {
    walk.step("Fill the row, chosen, one place at a time. Each place tries every number that is not used yet.");
    walk.array("nums", nums);
    let mut found = Vec::new();
    extend(walk, nums, &[], &mut found);
    walk.step("Every unused number has been tried in every place, so no order is missing.");
    found
}

fn extend(
    walk: &mut Walk,
    nums: &[i32],
    before: &[i32],
    found: &mut Vec<Vec<i32>>,
) {
    let mut backtrack = String::new();
    for (i, &number) in nums.iter().enumerate() {
        if before.contains(&number) {
            continue;
        }
        let chosen = [before, &[number]].concat();
        let used: Vec<bool> = nums.iter().map(|n| chosen.contains(n)).collect();
        let outcome = if chosen.len() == nums.len() {
            found.push(chosen.clone());
            format!("The row is full, so record {}.", show(&chosen))
        } else {
            let unused = nums.iter().filter(|n| !chosen.contains(n));
            format!("That leaves {} unused.", listed(unused))
        };
        walk.step(format!("{backtrack}Choose {number}. {outcome}"));
        walk.array("nums", nums).done(&used).current(i);
        walk.items("chosen", &chosen);
        walk.items("found", found.iter());
        extend(walk, nums, &chosen, found);
        backtrack = format!(
            "Backtrack to {}, which frees {number} again. ",
            show(before)
        );
    }
}
