impl Solution {
    pub fn exist(board: Vec<Vec<char>>, word: String) -> bool {
        let mut ends: Vec<(usize, usize)> = Vec::new();
        for (index, letter) in word.chars().enumerate() {
            let cells = (0..board.len())
                .flat_map(|r| (0..board[0].len()).map(move |c| (r, c)));
            let follows = |r: usize, c: usize| {
                index == 0
                    || ends
                        .iter()
                        .any(|&(y, x)| r.abs_diff(y) + c.abs_diff(x) == 1)
            };
            ends = cells
                .filter(|&(r, c)| board[r][c] == letter && follows(r, c))
                .collect();
        }
        !ends.is_empty()
    }
}
