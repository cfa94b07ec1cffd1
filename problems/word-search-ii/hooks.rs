pub fn plant(
    dice: &mut Dice,
    board: &mut [Vec<char>],
    words: &mut Vec<String>,
) {
    let (rows, columns) = (board.len(), board.first().map_or(0, Vec::len));
    if rows * columns == 0 {
        return;
    }
    let kinds = ('a'..='z')
        .filter(|letter| board.iter().any(|row| row.contains(letter)))
        .count();
    if rows * columns > 100 && words.len() > 10_000 && kinds <= 4 {
        share_a_stem(dice, board, words);
    } else {
        // A large board of few letters has more trails than a right solution can be asked to walk.
        if rows * columns > 20 && kinds <= 6 {
            board
                .iter_mut()
                .flatten()
                .skip(12)
                .for_each(|cell| *cell = letter(dice, 'h'));
        }
        for _ in 0..words.len().min(1000) {
            let index = dice.below(words.len());
            words[index] = wander(dice, board, words[index].len());
        }
    }
    let mut seen = std::collections::HashSet::new();
    words.retain(|word| seen.insert(word.clone()));
}

fn letter(dice: &mut Dice, last: char) -> char {
    char::from(dice.int('a' as i32, last as i32) as u8)
}

/// Every word begins with six letters that can be read almost anywhere.
fn share_a_stem(
    dice: &mut Dice,
    board: &mut [Vec<char>],
    words: &mut [String],
) {
    for cell in board.iter_mut().flatten() {
        *cell = if dice.one_in(8) { letter(dice, 'y') } else { 'z' };
    }
    for word in words {
        *word = (0..10)
            .map(|place| if place < 6 { 'z' } else { letter(dice, 'y') })
            .collect();
    }
}

/// The letters along a walk, which now and then treads on a cell twice.
fn wander(dice: &mut Dice, board: &[Vec<char>], length: usize) -> String {
    let mut walk = vec![(dice.below(board.len()), dice.below(board[0].len()))];
    for _ in 0..3 * length {
        let (row, column) = walk[walk.len() - 1];
        let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
        let next = dice.pick(&[
            (row + 1, column),
            (row, column + 1),
            (up, column),
            (row, left),
        ]);
        let is_inside = next.0 < board.len() && next.1 < board[0].len();
        if walk.len() < length
            && is_inside
            && (!walk.contains(&next) || dice.one_in(6))
        {
            walk.push(next);
        }
    }
    walk.into_iter().map(|(row, column)| board[row][column]).collect()
}

pub fn walkthrough(
    walk: &mut Walk,
    board: &[Vec<char>],
    words: &[String],
) -> Vec<String> {
    // A trie node is known by its prefix.
    let prefixes =
        words.iter().flat_map(|word| (0..=word.len()).map(|end| &word[..end]));
    let trie = Vec::from_iter(std::collections::BTreeSet::from_iter(prefixes));
    let node = |prefix: &str| trie.binary_search(&prefix).ok();
    let parents: Vec<_> = trie
        .iter()
        .map(|prefix| node(&prefix[..prefix.len().checked_sub(1)?]))
        .collect();
    walk.step("Put the words in a trie, with one node for each prefix. Then run a DFS from every cell whose letter starts a word.");
    let labels = trie
        .iter()
        .map(|prefix| if prefix.is_empty() { "root" } else { prefix });
    walk.forest("trie", labels, &parents)
        .chosen(Vec::from_iter(words.iter().map(|word| node(word))));
    let cells =
        (0..board.len()).flat_map(|r| (0..board[0].len()).map(move |c| (r, c)));
    let mut waiting: Vec<_> = cells.rev().map(|cell| vec![cell]).collect();
    let (mut found, mut previous) = (Vec::new(), 0);
    while let Some(trail) = waiting.pop() {
        let prefix: String = trail.iter().map(|&(r, c)| board[r][c]).collect();
        if node(&prefix).is_none() {
            continue;
        }
        let (r, c) = trail[trail.len() - 1];
        let action = match trail.len() {
            1 => "Start at".to_owned(),
            length if length > previous => "Step to".to_owned(),
            length => format!(
                "No other neighbour continues a word. Backtrack to \"{}\", then step to",
                &prefix[..length - 1]
            ),
        };
        previous = trail.len();
        let is_new = words.contains(&prefix) && !found.contains(&prefix);
        let verdict = if is_new {
            "is a word. Report it, and keep searching"
        } else {
            "is a prefix in the trie"
        };
        walk.step(format!("{action} ({r}, {c}). \"{prefix}\" {verdict}."));
        found.extend(is_new.then_some(prefix));
        walk.table("board", board).done(&trail).current((r, c));
        walk.items("found", &found);
        for next in [
            (r, c.wrapping_sub(1)),
            (r.wrapping_sub(1), c),
            (r, c + 1),
            (r + 1, c),
        ] {
            if next.0 < board.len()
                && next.1 < board[0].len()
                && !trail.contains(&next)
            {
                waiting.push([&trail[..], &[next]].concat());
            }
        }
    }
    walk.step("No other trail spells a prefix in the trie, so no other word is on the board.");
    found
}
