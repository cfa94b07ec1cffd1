impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let columns = dungeon[0].len();
        let mut state = vec![(i32::MAX, 0); columns + 1];
        state[1] = (1, -1);
        for row in &dungeon {
            for column in 1..=columns {
                // Health is held negated, so that the smaller pair is the better one.
                let (start, negated) = state[column].min(state[column - 1]);
                let health = row[column - 1] - negated;
                state[column] = (start + (1 - health).max(0), -health.max(1));
            }
        }
        state[columns].0
    }
}
