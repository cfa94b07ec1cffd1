pub fn is_legal(grid: &[Vec<i32>]) -> bool {
    let mut heights = grid.concat();
    heights.sort_unstable();
    heights.iter().zip(0..).all(|(&height, rank)| height == rank)
}

/// Ranks the cells. Often the corners are low, and high walls with a gap each make the path wind.
pub fn plant(dice: &mut Dice, grid: &mut [Vec<i32>]) {
    let n = grid.len();
    if dice.one_in(2) {
        grid.iter_mut().for_each(|row| row.fill(1));
        let is_across = dice.one_in(2);
        for line in (1..n).step_by(2) {
            let gap = dice.below(n);
            for at in (0..n).filter(|&at| at != gap) {
                let (r, c) = if is_across { (line, at) } else { (at, line) };
                grid[r][c] = 2;
            }
        }
    }
    if !dice.one_in(4) {
        (grid[0][0], grid[n - 1][n - 1]) = (0, 0);
    }
    let mut cells: Vec<usize> = (0..n * n).collect();
    dice.shuffle(&mut cells);
    cells.sort_by_key(|cell| grid[cell / n][cell % n]);
    for (cell, rank) in cells.into_iter().zip(0..) {
        grid[cell / n][cell % n] = rank;
    }
}

pub fn walkthrough(walk: &mut Walk, grid: &[Vec<i32>]) -> i32 {
    let (n, mut time) = (grid.len(), 0);
    let mut reached = vec![vec![false; n]; n];
    // A sorted map pops in a min-heap's order, and can be drawn in that order.
    let mut heap = std::collections::BTreeMap::from([(grid[0][0], (0, 0))]);
    walk.step("The heap holds the cells that you could enter next, lowest first. At first that is only the start.");
    walk.table("grid", grid);
    walk.heap("heap of heights", heap.keys());
    while let Some((height, (r, c))) = heap.pop_first() {
        let wait = match height > time {
            true => format!(
                "Pop {height}. No cell in the heap is lower, so wait until time {height}."
            ),
            false => {
                format!("Pop {height}. It is already covered at time {time}.")
            }
        };
        time = time.max(height);
        if (r, c) == (n - 1, n - 1) {
            walk.step(format!(
                "{wait} This is the goal, and no wait could have been avoided."
            ));
            walk.table("grid", grid).done(&reached).chosen((r, c));
            break;
        }
        reached[r][c] = true;
        let mut found = neighbours(grid, (r, c));
        found.retain(|&(r, c)| {
            !reached[r][c] && heap.insert(grid[r][c], (r, c)).is_none()
        });
        walk.step(format!(
            "{wait} Push {}.",
            listed(found.iter().map(|&(r, c)| grid[r][c]))
        ));
        walk.table("grid", grid).done(&reached).current((r, c)).read(&found);
        walk.heap("heap of heights", heap.keys());
        walk.var("time", time);
    }
    time
}
