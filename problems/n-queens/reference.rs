impl Solution {
    pub fn solve_n_queens(n: i32) -> Vec<Vec<String>> {
        let n = n as usize;
        let mut search = Search {
            board: vec![vec!['.'; n]; n],
            columns: vec![false; n],
            rising: vec![false; 2 * n],
            falling: vec![false; 2 * n],
            found: Vec::new(),
        };
        search.place(0);
        search.found
    }
}

struct Search {
    board: Vec<Vec<char>>,
    columns: Vec<bool>,
    rising: Vec<bool>,
    falling: Vec<bool>,
    found: Vec<Vec<String>>,
}

impl Search {
    fn place(&mut self, row: usize) {
        let n = self.board.len();
        if row == n {
            self.found.push(self.board.iter().map(String::from_iter).collect());
            return;
        }
        for col in 0..n {
            // Each of these is the same all along one diagonal.
            let (up, down) = (row + col, row + n - col);
            if self.columns[col] || self.rising[up] || self.falling[down] {
                continue;
            }
            self.board[row][col] = 'Q';
            self.mark(col, up, down, true);
            self.place(row + 1);
            self.mark(col, up, down, false);
            self.board[row][col] = '.';
        }
    }

    fn mark(&mut self, col: usize, up: usize, down: usize, is_used: bool) {
        self.columns[col] = is_used;
        self.rising[up] = is_used;
        self.falling[down] = is_used;
    }
}
