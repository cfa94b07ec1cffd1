impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        ways(&coins, amount)
    }
}

fn ways(coins: &[i32], rest: i32) -> i32 {
    if rest <= 0 || coins.is_empty() {
        return i32::from(rest == 0);
    }
    ways(coins, rest - coins[0]) + ways(&coins[1..], rest)
}
