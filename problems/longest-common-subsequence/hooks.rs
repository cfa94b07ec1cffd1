pub fn trace(text1: &str, text2: &str) -> Vec<Panel> {
    // The table has a cell for each pair of letters, so it outgrows the input.
    if text1.len().max(text2.len()) > 20 {
        return Vec::new();
    }
    let common = |rows: usize, columns: usize| {
        Solution::longest_common_subsequence(
            text1[..rows].to_owned(),
            text2[..columns].to_owned(),
        )
    };
    let mut pairs = Vec::new();
    let (mut row, mut column) = (text1.len(), text2.len());
    while row > 0 && column > 0 {
        if text1[row - 1..row] == text2[column - 1..column] {
            pairs.push((row, column));
            (row, column) = (row - 1, column - 1);
        } else if common(row - 1, column) >= common(row, column - 1) {
            row -= 1;
        } else {
            column -= 1;
        }
    }
    pairs.reverse();
    // The letters stand where the zeros of the empty prefixes would.
    let table =
        Panel::table(text1.len() + 1, text2.len() + 1, |row, column| {
            match (row, column) {
                (0, 0) => String::new(),
                (0, _) => text2[column - 1..column].to_owned(),
                (_, 0) => text1[row - 1..row].to_owned(),
                _ => common(row, column).to_string(),
            }
        });
    vec![
        Panel::new("Common length of each pair of prefixes", &table)
            .marking(&pairs),
    ]
}

pub fn walkthrough(walk: &mut Walk, text1: &str, text2: &str) -> i32 {
    let (a, b): (Vec<char>, Vec<char>) =
        (text1.chars().collect(), text2.chars().collect());
    let mut common = Panel::table(a.len() + 1, b.len() + 1, |i, j| {
        (i == 0 || j == 0).then_some(0)
    });
    walk.step("Cell (i, j) is the answer for the first i letters of text1 and the first j of text2. The base case: an empty prefix has nothing in common.");
    draw(walk, text1, text2, &common);
    for (i, j) in (1..=a.len()).flat_map(|i| (1..=b.len()).map(move |j| (i, j)))
    {
        let (x, y) = (a[i - 1], b[j - 1]);
        let reads = if x == y {
            vec![(i - 1, j - 1)]
        } else {
            vec![(i - 1, j), (i, j - 1)]
        };
        let read: Vec<i32> =
            reads.iter().filter_map(|&(i, j)| common[i][j]).collect();
        let best = if x == y { read[0] + 1 } else { read[0].max(read[1]) };
        common[i][j] = Some(best);
        walk.step(match x == y {
            true => format!(
                "'{x}' matches '{y}', so it extends the answer without both: {} + 1 = {best}.",
                read[0]
            ),
            false => format!(
                "'{x}' and '{y}' differ, so drop one or the other: max({}, {}) = {best}.",
                read[0], read[1]
            ),
        });
        draw(walk, text1, text2, &common).current((i, j)).read(reads);
    }
    walk.step("The last cell compares the whole of both texts, so it holds the answer.");
    draw(walk, text1, text2, &common).chosen((a.len(), b.len()));
    common[a.len()][b.len()].unwrap_or(0)
}

fn draw<'a>(
    walk: &'a mut Walk,
    text1: &str,
    text2: &str,
    common: &[Vec<Option<i32>>],
) -> &'a mut Picture {
    let table = walk.table("common", common);
    table
        .row_labels(format!("-{text1}").chars())
        .column_labels(format!("-{text2}").chars())
}
