/// Many zeros wipe out the whole grid and none changes nothing, so leave just a few.
pub fn plant(dice: &mut Dice, matrix: &mut Vec<Vec<i32>>) {
    if dice.one_in(4) {
        return;
    }
    matrix.iter_mut().flatten().filter(|cell| **cell == 0).for_each(|cell| *cell = 1);
    let (rows, columns) = (matrix.len(), matrix[0].len());
    for _ in 0..dice.between(1, rows.min(columns) / 2 + 1) {
        let [row, column] =
            [rows, columns].map(|count| if dice.one_in(5) { 0 } else { dice.below(count) });
        matrix[row][column] = 0;
    }
}
