pub fn is_legal(matrix: &[Vec<i32>], _target: i32) -> bool {
    matrix.windows(2).all(|pair| pair[0].last() < pair[1].first())
}

/// Sorts the cells, and lifts each row above the one before.
pub fn plant(dice: &mut Dice, matrix: &mut [Vec<i32>], target: &mut i32) {
    let mut cells = matrix.concat();
    cells.sort_unstable();
    let (columns, most) = (matrix[0].len(), 10_001 - matrix.len() as i32);
    for (position, cell) in cells.iter_mut().enumerate() {
        let row = position / columns;
        *cell = most.min(*cell) + row as i32;
        matrix[row][position % columns] = *cell;
    }
    if !dice.one_in(4) {
        let near = dice.pick(&cells) + dice.pick(&[0, 0, 1, -1]);
        *target = near.clamp(-10_000, 10_000);
    }
}

pub fn walkthrough(walk: &mut Walk, matrix: &[Vec<i32>], target: i32) -> bool {
    let (columns, count) = (matrix[0].len(), matrix.len() * matrix[0].len());
    let cell = |position: usize| (position / columns, position % columns);
    let (mut low, mut high) = (0, count as i32 - 1);
    walk.step(format!("Read row after row, the cells form one sorted list, with positions 0 to {high}. If {target} is there, it is between low = 0 and high = {high}."));
    walk.table("matrix", matrix);
    while low <= high {
        let (l, h) = (low as usize, high as usize);
        let middle = (l + h) / 2;
        let (row, column) = cell(middle);
        let value = matrix[row][column];
        let verdict = if value == target {
            "is the target".to_owned()
        } else if value < target {
            low = middle as i32 + 1;
            format!("is less than {target}, so move low to {low}")
        } else {
            high = middle as i32 - 1;
            format!("is more than {target}, so move high to {high}")
        };
        walk.step(format!("The middle of {l} and {h} is position {middle}: row {middle} / {columns} = {row}, column {middle} % {columns} = {column}. Its {value} {verdict}."));
        let outside = Vec::from_iter((0..l).chain(h + 1..count).map(cell));
        let picture =
            walk.table("matrix", matrix).done(&outside).current((row, column));
        if value == target {
            picture.chosen((row, column));
            return true;
        }
    }
    walk.step(format!("low has passed high, so no cell is left. {target} is not in the matrix."));
    false
}
