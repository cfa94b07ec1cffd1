type Cell = (usize, usize);

/// Plain backtracking is a right answer, so no generated case may need more trails than this.
const MOST_TRAILS: usize = 20_000;

pub fn plant(dice: &mut Dice, board: &mut [Vec<char>], word: &mut String) {
    let columns = board.first().map_or(0, Vec::len);
    let cells: Vec<Cell> = (0..board.len())
        .flat_map(|row| (0..columns).map(move |column| (row, column)))
        .collect();
    if cells.is_empty() || word.is_empty() {
        return;
    }
    let mut letters: Vec<char> = word.chars().collect();
    if !dice.one_in(6) {
        // A true trail, or one with a flaw: a cell used twice, a jump, or a wrong last letter.
        let (flaw, jump_at) =
            (dice.below(7), dice.between(1, letters.len() - 1));
        let mut trail = vec![dice.pick(&cells)];
        while trail.len() < letters.len() {
            let reach = if flaw == 0 && trail.len() == jump_at { 2 } else { 1 };
            let mut options = cells.clone();
            options.retain(|&cell| {
                distance(cell, trail[trail.len() - 1]) == reach
            });
            options.retain(|cell| flaw == 1 || !trail.contains(cell));
            if options.is_empty() {
                break;
            }
            trail.push(dice.pick(&options));
        }
        if flaw == 2 {
            trail.pop();
            trail.push(dice.pick(&cells));
        }
        letters =
            trail.iter().map(|&(row, column)| board[row][column]).collect();
    }
    while has_many_trails(board, &cells, &letters) {
        letters.remove(0);
    }
    *word = letters.into_iter().collect();
}

fn distance(one: Cell, other: Cell) -> usize {
    one.0.abs_diff(other.0) + one.1.abs_diff(other.1)
}

fn has_many_trails(board: &[Vec<char>], cells: &[Cell], word: &[char]) -> bool {
    // A trail is its last cell and a bit for each cell that it has used.
    let mut stack: Vec<(Cell, u64)> =
        cells.iter().map(|&cell| (cell, 0)).collect();
    let mut trails = 0;
    while let Some(((row, column), used)) =
        stack.pop().filter(|_| trails <= MOST_TRAILS)
    {
        let Some(letter) =
            board.get(row).and_then(|letters| letters.get(column))
        else {
            continue;
        };
        let bit = 1 << (row * 8 + column);
        if used & bit == 0
            && word.get(used.count_ones() as usize) == Some(letter)
        {
            trails += 1;
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let around = [
                (row + 1, column),
                (row, column + 1),
                (up, column),
                (row, left),
            ];
            stack.extend(around.map(|cell| (cell, used | bit)));
        }
    }
    trails > MOST_TRAILS
}

pub fn walkthrough(walk: &mut Walk, board: &[Vec<char>], word: &str) -> bool {
    walk.step(format!("Run a DFS from each cell that holds the first letter of \"{word}\". Step only to an unmarked neighbour that holds the next letter."));
    walk.table("board", board);
    let mut cells =
        (0..board.len()).flat_map(|r| (0..board[0].len()).map(move |c| (r, c)));
    let found =
        cells.any(|cell| follow(walk, board, word, cell, &mut Vec::new()));
    if !found {
        walk.step("Every start has been tried, and no trail spells the word.");
    }
    found
}

fn follow(
    walk: &mut Walk,
    board: &[Vec<char>],
    word: &str,
    (r, c): (usize, usize),
    trail: &mut Vec<(usize, usize)>,
) -> bool {
    let wanted = word.chars().nth(trail.len());
    if board.get(r).and_then(|row| row.get(c)).copied() != wanted
        || trail.contains(&(r, c))
    {
        return false;
    }
    trail.push((r, c));
    let (spelled, rest) = word.split_at(trail.len());
    if rest.is_empty() {
        walk.step(format!(
            "({r}, {c}) holds the last letter, so this trail spells \"{word}\"."
        ));
        walk.table("board", board).chosen(&*trail);
        return true;
    }
    walk.step(format!(
        "Mark ({r}, {c}). The trail spells \"{spelled}\", so look for '{}' beside it.",
        &rest[..1]
    ));
    walk.table("board", board).done(&*trail).current((r, c));
    let neighbours = [
        (r + 1, c),
        (r, c.wrapping_sub(1)),
        (r.wrapping_sub(1), c),
        (r, c + 1),
    ];
    if neighbours.into_iter().any(|next| follow(walk, board, word, next, trail))
    {
        return true;
    }
    trail.pop();
    walk.step(format!("No neighbour of ({r}, {c}) can finish the word. Backtrack: unmark it, so that another trail can use it."));
    walk.table("board", board).done(&*trail);
    false
}
