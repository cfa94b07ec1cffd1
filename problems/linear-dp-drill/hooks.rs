/// Prices a box so that it pays for some pairs and not for others.
pub fn plant(dice: &mut Dice, postage: &mut Vec<i32>, flat: &mut i32) {
    if !postage.is_empty() && !dice.one_in(3) {
        let one = dice.pick(postage);
        let other = dice.pick(postage);
        *flat = one + dice.int(0, other);
    }
}

pub fn walkthrough(walk: &mut Walk, postage: &[i32], flat: i32) -> i32 {
    let mut cost = vec![0, postage[0]];
    walk.step(format!("cost[i] is the lowest cost of the first i parcels. The base cases: no parcels cost 0, and one parcel costs its postage, {}.", postage[0]));
    walk.array("postage", postage).current(0);
    walk.array("cost", &cost);
    for i in 2..=postage.len() {
        let (alone, boxed) = (cost[i - 1] + postage[i - 1], cost[i - 2] + flat);
        cost.push(alone.min(boxed));
        walk.step(format!("Take {i} parcels. If the last goes alone, the total is {} + {} = {alone}. If it shares a box, it is {} + {flat} = {boxed}. Keep {}.", cost[i - 1], postage[i - 1], cost[i - 2], cost[i]));
        walk.array("postage", postage).current(i - 1);
        walk.array("cost", &cost).read([i - 2, i - 1]).current(i);
    }
    walk.step("The last cell covers all the parcels, so it is the answer.");
    walk.array("cost", &cost).chosen(postage.len());
    cost[postage.len()]
}
