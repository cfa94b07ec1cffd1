/// Drawn coins are mostly tiny or far too large, so this often redraws them on the amount's scale.
pub fn plant(dice: &mut Dice, coins: &mut Vec<i32>, amount: &mut i32) {
    if dice.one_in(3) {
        return;
    }
    let largest = (*amount / dice.pick(&[1, 1, 2, 20])).max(coins.len() as i32 + 2);
    let mut values: Vec<i32> = (dice.int(1, 2)..=largest).collect();
    dice.shuffle(&mut values);
    values.truncate(dice.between(coins.len().min(2), coins.len()));
    *coins = values;
}
