impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (dungeon.len(), dungeon[0].len());
        let mut table = vec![vec![i32::MAX; columns + 1]; rows + 1];
        table[rows][columns - 1] = 1;
        for row in (0..rows).rev() {
            for column in (0..columns).rev() {
                let exit = table[row + 1][column].min(table[row][column + 1]);
                table[row][column] = (exit - dungeon[row][column]).max(1);
            }
        }
        table[0][0]
    }
}
