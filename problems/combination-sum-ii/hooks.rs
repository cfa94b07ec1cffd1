/// Repeats some numbers, and makes the target a sum of a few items.
pub fn plant(dice: &mut Dice, candidates: &mut Vec<i32>, target: &mut i32) {
    if dice.one_in(3) {
        return;
    }
    for _ in 0..dice.below(4) {
        let place = dice.below(candidates.len());
        candidates[place] = dice.pick(candidates);
    }
    let mut sum = 0;
    for &number in candidates.iter().take(dice.between(1, 8)) {
        if sum + number <= 30 {
            sum += number;
            *target = sum;
        }
    }
    dice.shuffle(candidates);
}

pub fn walkthrough(
    walk: &mut Walk,
    candidates: &[i32],
    target: i32,
) -> Vec<Vec<i32>> {
    let mut sorted = candidates.to_vec();
    sorted.sort_unstable();
    walk.step(format!(
        "Sort, so that equal numbers are neighbours. Nothing is chosen, and {target} remains."
    ));
    walk.array("candidates", &sorted).pointer("start", 0);
    let mut found = Vec::new();
    extend(walk, &sorted, &[], target, &mut found);
    walk.step("Each value that fits was tried once in each place, so no combination is missing or repeated.");
    found
}

/// `path` holds the indexes of the chosen numbers.
fn extend(
    walk: &mut Walk,
    sorted: &[i32],
    path: &[usize],
    remaining: i32,
    found: &mut Vec<Vec<i32>>,
) {
    let start = path.last().map_or(0, |last| last + 1);
    let chosen: Vec<i32> = path.iter().map(|&i| sorted[i]).collect();
    for i in start..sorted.len() {
        let (number, rest) = (sorted[i], remaining - sorted[i]);
        let is_repeat = i > start && number == sorted[i - 1];
        let action = if rest < 0 {
            format!(
                "{number} is more than the {remaining} that remains. Later numbers are no smaller, so stop."
            )
        } else if is_repeat {
            format!(
                "skip this {number}. The {number} before it was tried in the same place."
            )
        } else if rest == 0 {
            found.push([&chosen[..], &[number]].concat());
            format!(
                "choose {number}. Now 0 remains, so record the combination."
            )
        } else {
            format!("choose {number}. Now {rest} remains.")
        };
        let at = if i == start { "From" } else { "Back at" };
        walk.step(format!("{at} {}, {action}", show(&chosen)));
        let picture = walk.array("candidates", sorted).pointer("start", start);
        picture.chosen(path).current(i);
        walk.items("found", found.iter());
        if rest < 0 {
            break;
        }
        if rest > 0 && !is_repeat {
            extend(walk, sorted, &[path, &[i]].concat(), rest, found);
        }
    }
}
