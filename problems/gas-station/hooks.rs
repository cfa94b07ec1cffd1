/// A start is the only one exactly when the tank is emptier at the finish than at any other stop.
pub fn is_legal(gas: &[i32], cost: &[i32]) -> bool {
    let start = Solution::can_complete_circuit(gas.to_vec(), cost.to_vec());
    let Ok(start) = usize::try_from(start) else { return true };
    let total = gas.iter().sum::<i32>() - cost.iter().sum::<i32>();
    let mut tank = 0;
    (start..gas.len()).chain(0..start).take(gas.len() - 1).all(|i| {
        tank += gas[i] - cost[i];
        tank > total
    })
}

/// Balances gas and cost, leaves one start, and then adds a little to either side.
pub fn plant(dice: &mut Dice, gas: &mut Vec<i32>, cost: &mut Vec<i32>) {
    if dice.one_in(4) && is_legal(gas, cost) {
        return;
    }
    let n = gas.len();
    gas.iter_mut().for_each(|fuel| *fuel = (*fuel).min(9996));
    cost.clone_from(gas);
    dice.shuffle(cost);
    let start =
        Solution::can_complete_circuit(gas.clone(), cost.clone()) as usize;
    gas[start] += 1 + dice.pick(&[0, 0, 1, 3]);
    cost[(start + n - 1) % n] += 1;
    cost[dice.below(n)] += dice.pick(&[0, 0, 0, 1]);
    let turn = dice.below(n);
    gas.rotate_left(turn);
    cost.rotate_left(turn);
}

pub fn walkthrough(walk: &mut Walk, gas: &[i32], cost: &[i32]) -> i32 {
    let gains: Vec<i32> = gas.iter().zip(cost).map(|(g, c)| g - c).collect();
    let (mut start, mut tank, mut total) = (0, 0, 0);
    walk.step("The gain of a station is its gas minus its cost. tank adds up the gains from start, and total adds up all of them.");
    walk.array("gas", gas).row("cost", cost).row("gain", &gains);
    for (i, &gain) in gains.iter().enumerate() {
        total += gain;
        tank += gain;
        let outcome = if tank >= 0 {
            "so we get to the next station.".to_owned()
        } else if start == i {
            format!(
                "so station {i} fails as a start. Start after it, with an empty tank."
            )
        } else {
            format!(
                "so every start from {start} to {i} fails. Start after them, with an empty tank."
            )
        };
        walk.step(format!(
            "Station {i} gains {gain}. That makes the tank {tank}, {outcome}"
        ));
        if tank < 0 {
            (start, tank) = (i + 1, 0);
        }
        let picture = walk.array("gain", &gains).pointer("start", start);
        picture.done(0..start).current(i);
        walk.var("tank", tank).var("total", total);
    }
    if total < 0 {
        walk.step(format!(
            "total is {total}, so the circle has too little fuel for any start."
        ));
        return -1;
    }
    walk.step(format!(
        "total is {total}, so the {tank} in the tank covers the {} lost before station {start}. That start works.",
        tank - total
    ));
    start as i32
}
