impl Solution {
    pub fn change(amount: i32, coins: Vec<i32>) -> i32 {
        let mut ways = vec![1_i32];
        for total in 1..=amount {
            let fitting = coins.iter().filter(|&&coin| coin <= total);
            let counts = fitting.map(|coin| ways[(total - coin) as usize]);
            ways.push(counts.fold(0, i32::wrapping_add));
        }
        ways[amount as usize]
    }
}
