/// Drawn coins are mostly tiny or far too large, so this often redraws them on the amount's scale.
pub fn plant(dice: &mut Dice, coins: &mut Vec<i32>, amount: &mut i32) {
    if dice.one_in(3) {
        return;
    }
    let largest =
        (*amount / dice.pick(&[1, 1, 2, 20])).max(coins.len() as i32 + 2);
    let mut values: Vec<i32> = (dice.int(1, 2)..=largest).collect();
    dice.shuffle(&mut values);
    values.truncate(dice.between(coins.len().min(2), coins.len()));
    *coins = values;
}

pub fn walkthrough(walk: &mut Walk, coins: &[i32], amount: i32) -> i32 {
    let (goal, impossible) = (amount as usize, amount + 1);
    let mut fewest = vec![impossible; goal + 1];
    fewest[0] = 0;
    walk.step("fewest[total] is the fewest coins that pay that total, with the coins tried so far. A total of 0 needs none. ∞ means that no way is known yet.");
    walk.array("fewest", &fewest).replacing(impossible, "∞");
    for coin in coins.iter().map(|&coin| coin as usize) {
        for total in coin..=goal {
            let (rest, old) = (total - coin, fewest[total]);
            let count = fewest[rest] + 1;
            let verdict = if fewest[rest] == impossible {
                "which has no known way. Nothing changes".to_owned()
            } else if old == impossible {
                format!(
                    "so fewest[{rest}] + 1 = {count}. That is the first way found"
                )
            } else if count < old {
                format!(
                    "so fewest[{rest}] + 1 = {count}. That is better than {old}"
                )
            } else {
                format!(
                    "so fewest[{rest}] + 1 = {count}. That is no better than {old}"
                )
            };
            fewest[total] = old.min(count);
            let start = if rest == 0 {
                format!("Now allow coin {coin}. ")
            } else {
                String::new()
            };
            walk.step(format!(
                "{start}Total {total}: coin {coin} leaves {rest}, {verdict}."
            ));
            walk.array("fewest", &fewest)
                .replacing(impossible, "∞")
                .read(rest)
                .current(total);
        }
    }
    if fewest[goal] == impossible {
        walk.step(format!(
            "Every coin has been tried, and fewest[{amount}] is still ∞. It cannot be paid."
        ));
        return -1;
    }
    walk.step(format!(
        "Every coin has been tried, so fewest[{amount}] = {} is final.",
        fewest[goal]
    ));
    walk.array("fewest", &fewest).replacing(impossible, "∞").chosen(goal);
    fewest[goal]
}
