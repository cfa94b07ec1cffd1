impl Solution {
    pub fn calculate_minimum_hp(mut dungeon: Vec<Vec<i32>>) -> i32 {
        for row in (0..dungeon.len()).rev() {
            for column in (0..dungeon[0].len()).rev() {
                let below = dungeon.get(row + 1).map(|next| next[column]);
                let right = dungeon[row].get(column + 1).copied();
                let exit = below.into_iter().chain(right).min().unwrap_or(1);
                dungeon[row][column] = (exit - dungeon[row][column]).max(1);
            }
        }
        dungeon[0][0]
    }
}
