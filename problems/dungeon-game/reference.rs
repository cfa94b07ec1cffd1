impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let columns = dungeon[0].len();
        // need[c] is the least health on entering column c. Walls need
        // "infinity", and the one way out, below the last room, needs 1.
        let mut need = vec![i32::MAX; columns + 1];
        need[columns - 1] = 1;
        for row in dungeon.iter().rev() {
            for column in (0..columns).rev() {
                let exit = need[column].min(need[column + 1]);
                need[column] = (exit - row[column]).max(1);
            }
        }
        need[0]
    }
}
