pub fn walkthrough(walk: &mut Walk, n: i32) -> Vec<Vec<String>> {
    let (n, mut found) = (n as usize, Vec::new());
    let mut calls: Vec<Vec<usize>> = vec![Vec::new()];
    let mut previous_rows = 0;
    // `queens` holds the column of each row's queen.
    while let Some(queens) = calls.pop() {
        let rows = queens.len();
        let square = |row: usize, col: usize| {
            let mut placed = queens.iter().enumerate();
            if queens.get(row) == Some(&col) {
                'Q'
            } else if row >= rows
                && placed.any(|(r, &c)| c == col || c.abs_diff(col) == row - r)
            {
                'x'
            } else {
                '.'
            }
        };
        let board: Vec<Vec<char>> = (0..n)
            .map(|row| (0..n).map(|col| square(row, col)).collect())
            .collect();
        let free: Vec<usize> =
            (0..n).filter(|&col| square(rows, col) == '.').collect();
        let action = match queens.last() {
            None => "Place one queen in each row, from the top. In the rows still to fill, x will mark a square whose column or diagonal is used.".to_owned(),
            Some(col) if rows > previous_rows => format!("Put a queen in row {}, column {col}.", rows - 1),
            Some(col) => format!("Backtrack to row {}, and move its queen to column {col}.", rows - 1),
        };
        let outcome = if rows == n {
            found.push(board.iter().map(String::from_iter).collect());
            "Every row has a queen, so record the board.".to_owned()
        } else if free.is_empty() {
            format!("Row {rows} has no free square: a dead end.")
        } else {
            format!("Free columns in row {rows}: {}.", listed(&free))
        };
        walk.step(format!("{action} {outcome}"));
        let newest = queens.last().map(|&col| (rows - 1, col));
        walk.table("board", &board).current(newest);
        calls.extend(free.iter().rev().map(|&c| [&queens[..], &[c]].concat()));
        previous_rows = rows;
    }
    walk.step(format!(
        "Every free square has been tried. Boards found: {}.",
        found.len()
    ));
    found
}
