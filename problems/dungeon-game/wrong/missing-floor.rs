impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let mut need = vec![1_000_000_000; dungeon[0].len() + 1];
        need[dungeon[0].len() - 1] = 1;
        for row in dungeon.iter().rev() {
            for (column, room) in row.iter().enumerate().rev() {
                need[column] = need[column].min(need[column + 1]) - room;
            }
        }
        need[0].max(1)
    }
}
