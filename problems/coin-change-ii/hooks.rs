pub fn is_legal(amount: i32, coins: &[i32]) -> bool {
    let mut ways = vec![0_u32; amount as usize + 1];
    ways[0] = 1;
    for coin in coins.iter().map(|&coin| coin as usize) {
        for total in coin..ways.len() {
            ways[total] = ways[total].saturating_add(ways[total - coin]);
        }
    }
    i32::try_from(ways[amount as usize]).is_ok()
}

/// Often redraws the coins on the amount's scale. Then lowers the amount until the answer fits.
pub fn plant(dice: &mut Dice, amount: &mut i32, coins: &mut Vec<i32>) {
    if !dice.one_in(3) {
        let largest =
            (*amount / dice.pick(&[1, 2, 4])).max(coins.len() as i32 + 2);
        let mut values: Vec<i32> = (1 + largest / 20..=largest).collect();
        dice.shuffle(&mut values);
        values.truncate(coins.len());
        *coins = values;
    }
    while !is_legal(*amount, coins) {
        *amount = *amount * 3 / 4;
    }
}

pub fn walkthrough(walk: &mut Walk, amount: i32, coins: &[i32]) -> usize {
    let goal = amount as usize;
    let mut ways = vec![0_usize; goal + 1];
    ways[0] = 1;
    walk.step("ways[total] counts the ways to pay that total with the coins allowed so far. With no coins, only 0 can be paid, in one way.");
    walk.array("ways", &ways).current(0);
    for coin in coins.iter().map(|&coin| coin as usize) {
        for total in coin..=goal {
            let (rest, old) = (total - coin, ways[total]);
            ways[total] = old.saturating_add(ways[rest]);
            let start = if rest == 0 {
                format!("Now allow coin {coin}. ")
            } else {
                String::new()
            };
            walk.step(format!(
                "{start}Total {total}: {old} without coin {coin}, and ways[{rest}] = {} with it. That makes {}.",
                ways[rest], ways[total]
            ));
            walk.array("ways", &ways).read(rest).current(total);
        }
    }
    walk.step(format!("Every coin has been allowed, so ways[{amount}] is final. The coins came in a fixed order, so no way was counted twice."));
    walk.array("ways", &ways).chosen(goal);
    ways[goal]
}
