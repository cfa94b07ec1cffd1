impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        need(&dungeon, 0, 0)
    }
}

fn need(dungeon: &[Vec<i32>], row: usize, column: usize) -> i32 {
    let down =
        (row + 1 < dungeon.len()).then(|| need(dungeon, row + 1, column));
    let right =
        (column + 1 < dungeon[0].len()).then(|| need(dungeon, row, column + 1));
    (down.into_iter().chain(right).min().unwrap_or(1) - dungeon[row][column])
        .max(1)
}
