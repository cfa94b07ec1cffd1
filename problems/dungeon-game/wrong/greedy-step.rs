impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let (mut row, mut column, mut total, mut lowest) = (0, 0, 0, 0);
        loop {
            total += dungeon[row][column];
            lowest = lowest.min(total);
            let right = dungeon[row].get(column + 1);
            let down = dungeon.get(row + 1).map(|next| &next[column]);
            if right.or(down).is_none() {
                return 1 - lowest;
            } else if right >= down {
                column += 1;
            } else {
                row += 1;
            }
        }
    }
}
