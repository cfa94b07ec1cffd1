pub fn is_legal(a: &str, b: &str) -> bool {
    [a, b].iter().all(|bits| *bits == "0" || bits.starts_with('1'))
}

pub fn plant(_dice: &mut Dice, a: &mut String, b: &mut String) {
    for bits in [a, b] {
        if bits.len() > 1 {
            bits.replace_range(..1, "1");
        }
    }
}

pub fn walkthrough(walk: &mut Walk, a: &str, b: &str) -> String {
    let width = a.len().max(b.len()) + 1;
    let padded = |bits: &str| {
        let mut row = vec![None; width - bits.len()];
        row.extend(bits.bytes().map(|byte| Some(byte - b'0')));
        row
    };
    let mut rows = [padded(a), padded(b), padded("")];
    let mut carry = 0;
    walk.step("Line the numbers up at their right ends, and add from the right. A missing digit counts as 0.");
    for column in (0..width).rev() {
        if column == 0 && carry == 0 {
            break;
        }
        let [x, y] = [0, 1].map(|row| rows[row][column].unwrap_or(0));
        let total = x + y + carry;
        walk.step(format!(
            "{x} + {y} + carry {carry} is {total}. Write {}, and carry {}.",
            total % 2,
            total / 2
        ));
        rows[2][column] = Some(total % 2);
        carry = total / 2;
        walk.table("columns", &rows)
            .row_labels(["a", "b", "sum"])
            .column_labels((0..width).rev())
            .read([(0, column), (1, column)])
            .current((2, column));
    }
    walk.step("No digit and no carry is left. The digits were found lowest first, so the code reverses them to get the sum.");
    rows[2].iter().flatten().map(u8::to_string).collect()
}
