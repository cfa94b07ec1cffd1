impl Solution {
    pub fn find_words(
        board: Vec<Vec<char>>,
        mut words: Vec<String>,
    ) -> Vec<String> {
        // The board, flattened, with a blank border.
        let mut cells = [0; 14 * 14];
        for (r, row) in board.iter().enumerate() {
            for (c, &letter) in row.iter().enumerate() {
                cells[(r + 1) * 14 + c + 1] = letter as u8;
            }
        }
        words.retain(|word| {
            (0..cells.len()).any(|at| reads(&mut cells, at, word.as_bytes()))
        });
        words
    }
}

fn reads(cells: &mut [u8], at: usize, word: &[u8]) -> bool {
    if word.first() != Some(&cells[at]) {
        return word.is_empty();
    }
    cells[at] = 0;
    let found = [at - 14, at - 1, at + 1, at + 14]
        .iter()
        .any(|&to| reads(cells, to, &word[1..]));
    cells[at] = word[0];
    found
}
