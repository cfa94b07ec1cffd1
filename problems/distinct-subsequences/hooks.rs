pub fn is_legal(s: &str, t: &str) -> bool {
    let mut ways = vec![0_u32; t.len() + 1];
    ways[0] = 1;
    for letter in s.bytes() {
        for (j, _) in
            t.bytes().enumerate().rev().filter(|&(_, wanted)| wanted == letter)
        {
            ways[j + 1] = ways[j + 1].saturating_add(ways[j]);
        }
    }
    i32::try_from(ways[t.len()]).is_ok()
}

/// Mostly makes `t` by dropping letters of `s`. Then shortens it until the answer fits.
pub fn plant(dice: &mut Dice, s: &mut str, t: &mut String) {
    if !dice.one_in(4) {
        let gap = dice.pick(&[2, 2, 3, s.len() / 4 + 2]);
        let kept: String = s.chars().filter(|_| !dice.one_in(gap)).collect();
        if !kept.is_empty() {
            *t = kept;
        }
    }
    while !is_legal(s, t) {
        t.truncate(t.len() / 2);
    }
}

pub fn walkthrough(walk: &mut Walk, s: &str, t: &str) -> usize {
    let mut ways = vec![vec![0_usize; t.len() + 1]];
    ways[0][0] = 1;
    walk.step("Cell (i, j) counts the ways to spell the first j letters of t (columns) from the first i letters of s (rows). With no letters, only the empty string can be spelled, in one way.");
    draw(walk, s, t, &ways);
    for (i, letter) in s.char_indices() {
        let (mut row, mut sums) = (ways[i].clone(), Vec::new());
        let matches: Vec<usize> =
            t.match_indices(letter).map(|(j, _)| j).collect();
        for &j in &matches {
            let (skip, take) = (ways[i][j + 1], ways[i][j]);
            row[j + 1] = skip.saturating_add(take);
            sums.push(format!(
                "\"{}\" has {skip} + {take} = {}",
                &t[..=j],
                row[j + 1]
            ));
        }
        ways.push(row);
        walk.step(if matches.is_empty() {
            format!("'{letter}' is not in t, so it can only be skipped. Copy the row above.")
        } else {
            format!("A prefix of t that ends in '{letter}' can skip this letter (the cell above) or use it (above and to the left): {}. Copy the other cells.", listed(sums))
        });
        let picture = draw(walk, s, t, &ways);
        for j in matches {
            picture.read([(i, j), (i, j + 1)]).current((i + 1, j + 1));
        }
    }
    walk.step(
        "The last cell spells all of t from all of s, so it holds the answer.",
    );
    draw(walk, s, t, &ways).chosen((s.len(), t.len()));
    ways[s.len()][t.len()]
}

fn draw<'a>(
    walk: &'a mut Walk,
    s: &str,
    t: &str,
    ways: &[Vec<usize>],
) -> &'a mut Picture {
    walk.table("ways", ways)
        .row_labels(format!("-{s}").chars().take(ways.len()))
        .column_labels(format!("-{t}").chars())
}
