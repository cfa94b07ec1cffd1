impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        fewest(&coins, amount).unwrap_or(-1)
    }
}

fn fewest(coins: &[i32], rest: i32) -> Option<i32> {
    if rest <= 0 {
        return (rest == 0).then_some(0);
    }
    coins
        .iter()
        .filter_map(|coin| fewest(coins, rest - coin))
        .min()
        .map(|count| count + 1)
}
