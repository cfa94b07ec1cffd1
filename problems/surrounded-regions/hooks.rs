/// A mostly closed border around an open inside, so that some regions are surrounded.
pub fn plant(dice: &mut Dice, board: &mut [Vec<char>]) {
    if dice.one_in(4) {
        return;
    }
    let (rows, columns) = (board.len(), board[0].len());
    for r in 0..rows {
        for c in 0..columns {
            let is_border =
                r == 0 || c == 0 || r == rows - 1 || c == columns - 1;
            let tenths = if is_border { 2 } else { 6 };
            board[r][c] = if dice.below(10) < tenths { 'O' } else { 'X' };
        }
    }
}

pub fn walkthrough(walk: &mut Walk, board: &[Vec<char>]) -> Vec<Vec<char>> {
    let (mut board, rows, columns) =
        (board.to_vec(), board.len(), board[0].len());
    let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    let open: Vec<_> = cells.filter(|&(r, c)| board[r][c] == 'O').collect();
    let mut stack = open.clone();
    stack.retain(|&(r, c)| {
        r == 0 || c == 0 || r == rows - 1 || c == columns - 1
    });
    stack.iter().for_each(|&(r, c)| board[r][c] = 'S');
    walk.step("An O on the border is safe. Change each one to S, and push it on the stack.");
    walk.table("board", &board).current(&stack);
    walk.stack("to visit", &stack);
    while let Some((r, c)) = stack.pop() {
        let mut found = neighbours(&board, (r, c));
        found.retain(|&(r, c)| board[r][c] == 'O');
        found.iter().for_each(|&(r, c)| board[r][c] = 'S');
        stack.extend(&found);
        walk.step(match found.len() {
            0 => format!("Pop ({r}, {c}). It has no O beside it."),
            _ => format!("Pop ({r}, {c}). An O beside a safe cell is safe too, so mark and push {}.", listed(&found)),
        });
        walk.table("board", &board).current((r, c)).read(&found);
        walk.stack("to visit", &stack);
    }
    let mut surrounded = open.clone();
    surrounded.retain(|&(r, c)| board[r][c] == 'O');
    for (r, c) in open {
        board[r][c] = if board[r][c] == 'S' { 'O' } else { 'X' };
    }
    walk.step("The stack is empty, so any O that is left cannot reach the border. Change it to X, and change each S back to O.");
    walk.table("board", &board).current(&surrounded);
    board
}
