type Cell = (usize, usize);

fn cells() -> impl Iterator<Item = Cell> {
    (0..81).map(|at| (at / 9, at % 9))
}

/// The cell's row, column and box.
fn groups((r, c): Cell) -> [usize; 3] {
    [r, c, r / 3 * 3 + c / 3]
}

/// A random board has many repeats, so build one with none, or with one broken rule.
pub fn plant(dice: &mut Dice, board: &mut Vec<Vec<char>>) {
    *board = vec![vec!['.'; 9]; 9];
    let mut seen = [[[false; 9]; 9]; 3];
    let mut broken = dice.one_in(2).then(|| dice.below(3));
    let most = dice.pick(&[40, 150, 600]);
    for _ in 0..dice.between(20, most) {
        let (r, c, d) = (dice.below(9), dice.below(9), dice.below(9));
        let group = groups((r, c));
        let mut clashes = (0..3).filter(|&kind| seen[kind][group[kind]][d]);
        let (first, second) = (clashes.next(), clashes.next());
        if board[r][c] == '.'
            && second.is_none()
            && [None, broken].contains(&first)
        {
            broken = broken.filter(|_| first.is_none());
            board[r][c] = char::from(b'1' + d as u8);
            (0..3).for_each(|kind| seen[kind][group[kind]][d] = true);
        }
    }
}

pub fn walkthrough(walk: &mut Walk, board: &[Vec<char>]) -> bool {
    let mut seen = vec![vec![std::collections::BTreeSet::new(); 9]; 3];
    let names = ["row", "column", "box"];
    walk.step("Each row, column and box has a set of its digits, empty at first. Boxes are numbered 0 to 8 in reading order. Empty cells are skipped.");
    walk.table("board", board);
    for (r, c) in cells().filter(|&(r, c)| board[r][c] != '.') {
        let (digit, group) = (board[r][c], groups((r, c)));
        let clash =
            (0..3).find(|&kind| seen[kind][group[kind]].contains(&digit));
        let place = format!(
            "The {digit} at ({r}, {c}) is in box {} * 3 + {} = {}.",
            r / 3,
            c / 3,
            group[2]
        );
        walk.step(match clash {
            Some(kind) => format!("{place} The set of its {} already has a {digit}, so the board breaks a rule.", names[kind]),
            None => format!("{place} None of its three sets has a {digit} yet, so add it to each."),
        });
        let copy = clash.and_then(|kind| {
            cells().find(|&(y, x)| {
                board[y][x] == digit && groups((y, x))[kind] == group[kind]
            })
        });
        walk.table("board", board).read(copy).current((r, c));
        for kind in 0..3 {
            let set = &mut seen[kind][group[kind]];
            set.extend(clash.is_none().then_some(digit));
            walk.set(&format!("{} {}", names[kind], group[kind]), &*set);
        }
        if clash.is_some() {
            return false;
        }
    }
    walk.step("Every cell has been visited, and no set met a digit twice.");
    true
}
