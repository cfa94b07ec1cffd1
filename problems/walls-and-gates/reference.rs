use std::collections::VecDeque;

const EMPTY: i32 = i32::MAX;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let mut queue = VecDeque::new();
        for row in 0..rows {
            for column in 0..columns {
                if rooms[row][column] == 0 {
                    queue.push_back((row, column));
                }
            }
        }
        // Cells leave in order of distance, so a first value is final.
        while let Some((row, column)) = queue.pop_front() {
            for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                // A step back from 0 wraps to a huge index.
                let r = row.wrapping_add_signed(down);
                let c = column.wrapping_add_signed(right);
                if r < rows && c < columns && rooms[r][c] == EMPTY {
                    rooms[r][c] = rooms[row][column] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}
