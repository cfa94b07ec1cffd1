pub fn is_legal(_s: &str, p: &str) -> bool {
    !p.starts_with('*') && !p.contains("**")
}

/// Mostly writes a pattern for `s`, and sometimes spoils one symbol. Stray stars become dots.
pub fn plant(dice: &mut Dice, s: &mut str, p: &mut String) {
    if !dice.one_in(4) {
        p.clear();
        let mut letters = s.chars().peekable();
        while let Some(letter) = letters.next() {
            let symbol = dice.pick(&[letter, letter, letter, '.']);
            p.push(symbol);
            if dice.one_in(2) {
                p.push('*');
                while !dice.one_in(4)
                    && letters
                        .next_if(|&next| symbol == '.' || next == symbol)
                        .is_some()
                {}
            }
            if dice.one_in(6) {
                p.insert_str(
                    dice.pick(&[0, p.len()]),
                    dice.pick(&["a*", "b*", "z*"]),
                );
            }
        }
        p.truncate(20);
        if dice.one_in(2) {
            let place = dice.below(p.len());
            p.replace_range(place..=place, dice.pick(&["a", "b", "."]));
        }
    }
    *p = format!("*{p}").replace("**", "*.").replace("**", "*.").split_off(1);
}

pub fn walkthrough(walk: &mut Walk, s: &str, p: &str) -> bool {
    let mut matches = Panel::table(s.len() + 1, p.len() + 1, |i, j| {
        (j == 0).then_some(i == 0)
    });
    walk.step("Cell (i, j) says whether the first j symbols of p (columns) match the first i letters of s (rows). The empty pattern matches only the empty text.");
    draw(walk, s, p, &matches);
    for (i, j) in (0..=s.len()).flat_map(|i| (1..=p.len()).map(move |j| (i, j)))
    {
        let is_star = p[..j].ends_with('*');
        let place = j - 1 - usize::from(is_star);
        let symbol = &p[place..=place];
        let fits = i > 0 && (symbol == "." || s[..i].ends_with(symbol));
        let sources = [
            is_star.then_some((i, place)),
            fits.then(|| (i - 1, j - usize::from(!is_star))),
        ];
        let works =
            sources.iter().flatten().any(|&(i, j)| matches[i][j] == Some(true));
        matches[i][j] = Some(works);
        let reason = match (is_star, fits) {
            (true, true) => format!(
                "{symbol}* takes nothing (two cells to the left), or takes the last letter and stays (above)"
            ),
            (true, false) => format!(
                "The text does not end in a letter that fits, so {symbol}* takes nothing (two cells to the left)"
            ),
            (false, true) => format!(
                "'{symbol}' fits the last letter, so drop both (diagonal)"
            ),
            (false, false) => {
                format!(
                    "The text does not end in a letter that fits '{symbol}'"
                )
            }
        };
        walk.step(format!(
            "Does \"{}\" match \"{}\"? {reason}: {}.",
            &p[..j],
            &s[..i],
            if works { "yes" } else { "no" }
        ));
        draw(walk, s, p, &matches).read(sources).current((i, j));
    }
    walk.step("The last cell covers the whole text and the whole pattern, so it holds the answer.");
    draw(walk, s, p, &matches).chosen((s.len(), p.len()));
    matches[s.len()][p.len()] == Some(true)
}

fn draw<'a>(
    walk: &'a mut Walk,
    s: &str,
    p: &str,
    matches: &[Vec<Option<bool>>],
) -> &'a mut Picture {
    walk.table("matches", matches)
        .replacing(true, "yes")
        .replacing(false, "no")
        .row_labels(format!("-{s}").chars())
        .column_labels(format!("-{p}").chars())
}
