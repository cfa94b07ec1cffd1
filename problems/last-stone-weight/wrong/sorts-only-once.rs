impl Solution {
    pub fn last_stone_weight(mut stones: Vec<i32>) -> i32 {
        stones.sort_unstable();
        while stones.len() > 1 {
            let first = stones.remove(stones.len() - 1);
            let second = stones.remove(stones.len() - 1);
            if first != second {
                stones.push((first - second).abs());
            }
        }
        stones.pop().unwrap_or(0)
    }
}
