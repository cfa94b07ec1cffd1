use std::collections::HashSet;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        let mut rows = vec![HashSet::new(); 9];
        let mut columns = vec![HashSet::new(); 9];
        let mut boxes = vec![HashSet::new(); 9];
        for r in 0..9 {
            for c in 0..9 {
                let digit = board[r][c];
                if digit == '.' {
                    continue;
                }
                // Boxes are numbered 0 to 8, in reading order.
                let b = r / 3 * 3 + c / 3;
                if !rows[r].insert(digit)
                    || !columns[c].insert(digit)
                    || !boxes[b].insert(digit)
                {
                    return false;
                }
            }
        }
        true
    }
}
