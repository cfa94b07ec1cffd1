/// Most drawn counts would leave 0 or a tiny length as the answer.
pub fn plant(dice: &mut Dice, ropes: &[i32], count: &mut i32) {
    if !dice.one_in(3) {
        *count = dice.int(1, 4 * ropes.len() as i32);
    }
}

pub fn walkthrough(walk: &mut Walk, ropes: &[i32], count: i32) -> i32 {
    let (mut low, mut high) = (0, ropes.iter().copied().max().unwrap_or(0));
    walk.step(format!("The answer is from 0 to the longest rope, {high}. A length fits if the number of pieces is at least {count}."));
    walk.array("ropes", ropes);
    walk.var("low", low).var("high", high);
    while low < high {
        let mid = low + (high - low + 1) / 2;
        let pieces: Vec<i64> =
            ropes.iter().map(|rope| i64::from(rope / mid)).collect();
        let total: i64 = pieces.iter().sum();
        let outcome = if total >= i64::from(count) {
            low = mid;
            format!("That fits, so the answer is at least {low}.")
        } else {
            high = mid - 1;
            format!(
                "That is too few, and longer pieces cannot help. The answer is at most {high}."
            )
        };
        walk.step(format!(
            "Try mid = {mid}. The pieces add up to {total}. {outcome}"
        ));
        walk.array("ropes", ropes).row("pieces", &pieces);
        walk.var("low", low).var("high", high);
    }
    walk.step(format!(
        "low and high have met, so {low} is the only possible answer."
    ));
    low
}
