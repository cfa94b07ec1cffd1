/// Random cells hold only tiny squares, so this often paints a block of ones, with a hole or two.
pub fn plant(dice: &mut Dice, matrix: &mut [Vec<char>]) {
    let (rows, columns) = (matrix.len(), matrix[0].len());
    if !dice.one_in(3) {
        let (height, width) =
            (dice.between(rows / 2, rows), dice.between(columns / 2, columns));
        let (top, left) =
            (dice.between(0, rows - height), dice.between(0, columns - width));
        for row in &mut matrix[top..top + height] {
            row[left..left + width].fill('1');
        }
        for _ in 0..dice.below(3) {
            matrix[dice.below(rows)][dice.below(columns)] = '0';
        }
    }
    // Growing a square from every cell should pass, and be left to the growth check.
    if rows.min(columns) > 150 {
        for _ in 0..12 {
            matrix[dice.below(rows)][dice.below(columns)] = '0';
        }
    }
}

pub fn walkthrough(walk: &mut Walk, matrix: &[Vec<char>]) -> i32 {
    let (rows, columns) = (matrix.len(), matrix[0].len());
    let mut side =
        Panel::table(rows, columns, |r, c| (matrix[r][c] == '0').then_some(0));
    let (mut largest, mut square) = (0, Vec::new());
    walk.step("Each cell of side will hold the side of the largest square of ones whose bottom-right corner is there. No square ends on a 0.");
    walk.table("matrix", matrix);
    walk.table("side", &side);
    for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
        if matrix[r][c] == '0' {
            continue;
        }
        let mut size = 1;
        let sources = if r == 0 || c == 0 {
            walk.step("A square that ends in the first row or column has no room to grow. Its side is 1.");
            Vec::new()
        } else {
            let sources = [(r - 1, c), (r, c - 1), (r - 1, c - 1)];
            let [above, left, diagonal] =
                sources.map(|(r, c)| side[r][c].unwrap_or(0));
            size += above.min(left).min(diagonal);
            walk.step(format!("The squares above, on the left and on the diagonal must all be large enough: 1 + min({above}, {left}, {diagonal}) = {size}."));
            sources.to_vec()
        };
        side[r][c] = Some(size);
        if size > largest {
            largest = size;
            square = Panel::table(size, size, |up, back| (r - up, c - back))
                .concat();
        }
        walk.table("side", &side).read(sources).current((r, c));
    }
    walk.step(format!("The largest side in the table is {largest}, so the area is {largest} * {largest}."));
    walk.table("matrix", matrix).chosen(square);
    (largest * largest) as i32
}
