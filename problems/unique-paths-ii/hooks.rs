pub fn is_legal(obstacle_grid: &[Vec<i32>]) -> bool {
    let mut routes = vec![0_u32; obstacle_grid[0].len() + 1];
    routes[1] = 1;
    for row in obstacle_grid {
        for (c, &cell) in row.iter().enumerate() {
            routes[c + 1] = if cell == 1 {
                0
            } else {
                routes[c + 1].saturating_add(routes[c])
            };
        }
    }
    routes[routes.len() - 1] <= 2_000_000_000
}

/// Drawn grids seldom have a route, so this mostly clears a few. Then it blocks cells until the
/// answer fits.
pub fn plant(dice: &mut Dice, obstacle_grid: &mut [Vec<i32>]) {
    let (rows, columns) = (obstacle_grid.len(), obstacle_grid[0].len());
    for _ in 0..dice.below(5) {
        let mut moves =
            [vec![(1, 0); rows - 1], vec![(0, 1); columns - 1]].concat();
        dice.shuffle(&mut moves);
        let (mut r, mut c) = (0, 0);
        obstacle_grid[0][0] = 0;
        for (down, right) in moves {
            (r, c) = (r + down, c + right);
            obstacle_grid[r][c] = 0;
        }
    }
    while !is_legal(obstacle_grid) {
        for _ in 0..rows {
            obstacle_grid[dice.below(rows)][dice.below(columns)] = 1;
        }
    }
}

pub fn walkthrough(walk: &mut Walk, obstacle_grid: &[Vec<i32>]) -> usize {
    let (rows, columns) = (obstacle_grid.len(), obstacle_grid[0].len());
    let mut routes: Vec<Vec<Option<usize>>> = vec![vec![None; columns]; rows];
    walk.step("Each cell of routes will count the routes from the start to that cell. A 1 in the grid is blocked.");
    walk.table("grid", obstacle_grid);
    for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
        let above = r.checked_sub(1).and_then(|r| routes[r][c]).unwrap_or(0);
        let left = c.checked_sub(1).and_then(|c| routes[r][c]).unwrap_or(0);
        let is_open = obstacle_grid[r][c] == 0;
        let (count, sentence) = match (is_open, r, c) {
            (false, _, _) => {
                (0, "This cell is blocked, so no route ends here".to_owned())
            }
            (_, 0, 0) => (
                1,
                "The start is open, and the only route to it has no moves"
                    .to_owned(),
            ),
            (_, 0, _) => {
                (left, "The top row is entered only from the left".to_owned())
            }
            (_, _, 0) => (
                above,
                "The first column is entered only from above".to_owned(),
            ),
            _ => (
                above.saturating_add(left),
                format!("Add {above} from above and {left} from the left"),
            ),
        };
        routes[r][c] = Some(count);
        walk.step(format!("{sentence}: {count}."));
        let sources = [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1))];
        walk.table("routes", &routes)
            .read(sources.map(|cell| is_open.then_some(cell)))
            .current((r, c));
    }
    walk.step("Every route ends on the last cell, so its count is the answer.");
    walk.table("routes", &routes).chosen((rows - 1, columns - 1));
    routes[rows - 1][columns - 1].unwrap_or(0)
}
