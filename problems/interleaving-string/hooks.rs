/// Mostly makes `s3` a real interleaving, and then sometimes spoils it a little.
pub fn plant(dice: &mut Dice, s1: &mut str, s2: &mut str, s3: &mut String) {
    if dice.one_in(8) {
        return;
    }
    let mut sides = [vec![0; s1.len()], vec![1; s2.len()]].concat();
    dice.shuffle(&mut sides);
    let mut sources = [s1.chars(), s2.chars()];
    let mut letters: Vec<char> =
        sides.iter().filter_map(|&side: &usize| sources[side].next()).collect();
    let length = letters.len();
    match dice.below(8) {
        0..=2 if length > 0 => {
            letters.swap(dice.below(length), dice.below(length))
        }
        3 if length < 200 => letters.push('a'),
        4 => letters.truncate(length.saturating_sub(1)),
        _ => {}
    }
    *s3 = String::from_iter(letters);
}

pub fn walkthrough(walk: &mut Walk, s1: &str, s2: &str, s3: &str) -> bool {
    let (m, n) = (s1.len(), s2.len());
    if m + n != s3.len() {
        walk.step(format!(
            "An interleaving has length {m} + {n}, but s3 has length {}.",
            s3.len()
        ));
        return false;
    }
    let mut fits = vec![vec![None; n + 1]; m + 1];
    fits[0][0] = Some("yes");
    walk.step("Cell (i, j) says whether the first i letters of s1 (rows) and the first j of s2 (columns) can build the start of s3. Two empty prefixes build the empty string.");
    draw(walk, s1, s2, &fits).current((0, 0));
    for (i, j) in (0..=m).flat_map(|i| (0..=n).map(move |j| (i, j))).skip(1) {
        let wanted = &s3[i + j - 1..i + j];
        let above = s1[..i].ends_with(wanted).then(|| (i - 1, j));
        let left = s2[..j].ends_with(wanted).then(|| (i, j - 1));
        let works = [above, left]
            .iter()
            .flatten()
            .any(|&(i, j)| fits[i][j] == Some("yes"));
        let verdict = if works { "yes" } else { "no" };
        fits[i][j] = Some(verdict);
        let reason = match (above, left) {
            (Some(_), Some(_)) => {
                "Both prefixes end in it, so a yes above or on the left is enough"
            }
            (Some(_), None) => {
                "Only the first prefix ends in it, so copy the cell above"
            }
            (None, Some(_)) => {
                "Only the second prefix ends in it, so copy the cell on the left"
            }
            (None, None) => "Neither prefix ends in it",
        };
        walk.step(format!(
            "Can \"{}\" and \"{}\" build \"{}\"? Its last letter is '{wanted}'. {reason}: {verdict}.",
            &s1[..i], &s2[..j], &s3[..i + j]
        ));
        draw(walk, s1, s2, &fits).read([above, left]).current((i, j));
    }
    walk.step("The last cell uses the whole of all three strings, so it holds the answer.");
    draw(walk, s1, s2, &fits).chosen((m, n));
    fits[m][n] == Some("yes")
}

fn draw<'a>(
    walk: &'a mut Walk,
    s1: &str,
    s2: &str,
    fits: &[Vec<Option<&str>>],
) -> &'a mut Picture {
    walk.table("fits", fits)
        .row_labels(format!("-{s1}").chars())
        .column_labels(format!("-{s2}").chars())
}
