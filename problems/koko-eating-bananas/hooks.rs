fn hours_for(piles: &[i32], speed: i32) -> Vec<i64> {
    piles.iter().map(|pile| i64::from((pile - 1) / speed + 1)).collect()
}

/// A drawn `h` is mostly so large that speed 1 is enough. This puts it at or
/// beside the hours of some speed.
pub fn plant(dice: &mut Dice, piles: &mut [i32], h: &mut i32) {
    if dice.one_in(4) {
        return;
    }
    if dice.one_in(2) {
        let most = dice.pick(&[12, 100, 10_000, 1_000_000_000]);
        piles.fill_with(|| dice.int(1, most));
    }
    let top = dice.pick(piles) / dice.pick(&[1, 1, 3, 1000]);
    let hours: i64 = hours_for(piles, dice.int(1, top)).iter().sum();
    let near = hours + dice.long(-1, 1);
    *h = near.clamp(piles.len() as i64, 1_000_000_000) as i32;
}

pub fn walkthrough(walk: &mut Walk, piles: &[i32], h: i32) -> i32 {
    let (mut low, mut high) = (1, *piles.iter().max().unwrap());
    walk.step(format!("At speed {high}, every pile takes one hour, so that is enough. The answer is between low = 1 and high = {high}."));
    walk.array("piles", piles);
    while low < high {
        let speed = low + (high - low) / 2;
        let each = hours_for(piles, speed);
        let hours: i64 = each.iter().sum();
        let verdict = if hours <= i64::from(h) {
            high = speed;
            format!(
                "within {h}. This speed may be the answer, and no higher one is"
            )
        } else {
            low = speed + 1;
            format!(
                "more than {h}. This speed is too slow, and so is every lower one"
            )
        };
        walk.step(format!("Try the middle speed, {speed}. The hours add up to {hours}, which is {verdict}."));
        walk.array("piles", piles).row("hours", &each);
        walk.var("low", low).var("high", high);
    }
    walk.step(format!(
        "low and high have met. Speed {low} is enough, and no lower speed is."
    ));
    low
}
