impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let word: Vec<char> = word.chars().collect();
        let (rows, columns) = (board.len(), board[0].len());
        let mut cells = (0..rows)
            .flat_map(|row| (0..columns).map(move |column| (row, column)));
        cells.any(|(row, column)| spells(&mut board, row, column, &word))
    }
}

fn spells(
    board: &mut [Vec<char>],
    row: usize,
    column: usize,
    word: &[char],
) -> bool {
    let Some((&letter, rest)) = word.split_first() else { return true };
    // A step back from 0 wraps to a huge index, which `get` refuses.
    if board.get(row).and_then(|cells| cells.get(column)) != Some(&letter) {
        return false;
    }
    // Taken for this trail only: the letter goes back afterwards.
    board[row][column] = '#';
    let found =
        [(1, 0), (0, 1), (-1, 0), (0, -1)].into_iter().any(|(down, right)| {
            spells(
                board,
                row.wrapping_add_signed(down),
                column.wrapping_add_signed(right),
                rest,
            )
        });
    board[row][column] = letter;
    found
}
