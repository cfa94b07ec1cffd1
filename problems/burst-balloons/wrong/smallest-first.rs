impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let mut row = [vec![1], nums, vec![1]].concat();
        let mut coins = 0;
        while let Some(i) = (1..row.len() - 1).min_by_key(|&i| row[i]) {
            coins += row[i - 1] * row[i] * row[i + 1];
            row.remove(i);
        }
        coins
    }
}
