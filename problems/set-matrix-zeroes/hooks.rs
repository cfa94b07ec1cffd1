/// Many zeros wipe out the whole grid and none changes nothing, so leave just a few.
pub fn plant(dice: &mut Dice, matrix: &mut Vec<Vec<i32>>) {
    if dice.one_in(4) {
        return;
    }
    matrix
        .iter_mut()
        .flatten()
        .filter(|cell| **cell == 0)
        .for_each(|cell| *cell = 1);
    let (rows, columns) = (matrix.len(), matrix[0].len());
    for _ in 0..dice.between(1, rows.min(columns) / 2 + 1) {
        let [row, column] = [rows, columns]
            .map(|count| if dice.one_in(5) { 0 } else { dice.below(count) });
        matrix[row][column] = 0;
    }
}

pub fn walkthrough(walk: &mut Walk, matrix: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let (mut grid, rows, columns) =
        (matrix.to_vec(), matrix.len(), matrix[0].len());
    let flag = grid.iter().any(|row| row[0] == 0);
    walk.step(format!("The first row and column will hold markers. So first record whether column 0 has a 0 of its own: the flag is {flag}."));
    walk.table("matrix", &grid).read(Vec::from_iter((0..rows).map(|r| (r, 0))));
    for (r, c) in (0..rows).flat_map(|r| (1..columns).map(move |c| (r, c))) {
        if grid[r][c] == 0 {
            (grid[r][0], grid[0][c]) = (0, 0);
            walk.step(format!(
                "({r}, {c}) is 0. Mark row {r} and column {c}, by setting their first cells to 0."
            ));
            walk.table("matrix", &grid).read((r, c)).current([(r, 0), (0, c)]);
        }
    }
    for r in (0..rows).rev() {
        let is_marked = grid[r][0] == 0;
        let mut cleared: Vec<_> = (1..columns)
            .filter(|&c| is_marked || grid[0][c] == 0)
            .map(|c| (r, c))
            .collect();
        cleared.extend(flag.then_some((r, 0)));
        cleared.iter().for_each(|&(r, c)| grid[r][c] = 0);
        let action = if is_marked {
            "is marked, so clear it"
        } else {
            "is not marked, so clear only its cells in marked columns"
        };
        let first = if flag && !is_marked {
            " The flag clears its first cell too."
        } else {
            ""
        };
        walk.step(format!("From the bottom up: row {r} {action}.{first}"));
        walk.table("matrix", &grid).current(cleared);
    }
    walk.step("Row 0 came last, so the column markers were read before they could be overwritten.");
    grid
}
