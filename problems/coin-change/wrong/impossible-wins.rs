impl Solution {
    pub fn coin_change(coins: Vec<i32>, amount: i32) -> i32 {
        let mut fewest = vec![0];
        for total in 1..=amount {
            let fitting = coins.iter().filter(|&&coin| coin <= total);
            let best =
                fitting.map(|coin| fewest[(total - coin) as usize] + 1).min();
            fewest.push(best.unwrap_or(-1));
        }
        fewest[amount as usize]
    }
}
