impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        // 'S' marks a safe cell: one that is joined to the border.
        let mut stack = Vec::new();
        for row in 0..rows {
            for column in 0..columns {
                let on_end = row == 0 || row == rows - 1;
                let on_side = column == 0 || column == columns - 1;
                if (on_end || on_side) && board[row][column] == 'O' {
                    board[row][column] = 'S';
                    stack.push((row, column));
                }
            }
        }
        while let Some((row, column)) = stack.pop() {
            for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                // A step back from 0 wraps to a huge index.
                let r = row.wrapping_add_signed(down);
                let c = column.wrapping_add_signed(right);
                if r < rows && c < columns && board[r][c] == 'O' {
                    board[r][c] = 'S';
                    stack.push((r, c));
                }
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == 'S' { 'O' } else { 'X' };
        }
    }
}
