/// Scattered blocks, or long walls with a gap each. The corners are usually open.
pub fn plant(dice: &mut Dice, grid: &mut [Vec<i32>]) {
    if dice.one_in(6) {
        return;
    }
    let (n, tenths) = (grid.len(), dice.below(6));
    for cell in grid.iter_mut().flatten() {
        *cell = i32::from(dice.below(10) < tenths);
    }
    if tenths < 2 {
        let is_across = dice.one_in(2);
        for line in (1..n).step_by(dice.between(2, 3)) {
            let gap = dice.below(n);
            for at in 0..n {
                let (r, c) = if is_across { (line, at) } else { (at, line) };
                grid[r][c] = i32::from(at != gap);
            }
        }
    }
    grid[0][0] = i32::from(dice.one_in(12));
    grid[n - 1][n - 1] = 0;
}

pub fn walkthrough(walk: &mut Walk, grid: &[Vec<i32>]) -> i32 {
    let n = grid.len();
    let mut lengths: Vec<Vec<i32>> =
        grid.iter().map(|row| row.iter().map(|cell| -cell).collect()).collect();
    walk.step("Here # is a blocked cell, and a dot is an open one. BFS will write in each cell the length of the shortest path to it.");
    walk.table("grid", &lengths).replacing(-1, "#").replacing(0, "·");
    if grid[0][0] == 1 {
        walk.step("The start is blocked, so there is no path.");
        return -1;
    }
    let (mut level, mut length) = (vec![(0, 0)], 1);
    lengths[0][0] = 1;
    while !level.is_empty() {
        walk.step(match length {
            1 => "The start is open. It is a path of 1 cell, and the first level.".to_owned(),
            _ => format!("The last level touches {} for the first time. That is the new level, with length {length}.", listed(&level)),
        });
        walk.table("grid", &lengths)
            .replacing(-1, "#")
            .replacing(0, "·")
            .current(&level);
        if level.contains(&(n - 1, n - 1)) {
            walk.step("The goal is in this level. It was in no earlier one, so no path is shorter.");
            return length;
        }
        length += 1;
        for (row, column) in std::mem::take(&mut level) {
            for r in row.saturating_sub(1)..n.min(row + 2) {
                for c in column.saturating_sub(1)..n.min(column + 2) {
                    if lengths[r][c] == 0 {
                        lengths[r][c] = length;
                        level.push((r, c));
                    }
                }
            }
        }
    }
    walk.step("The last level touches no new open cell, so the goal cannot be reached.");
    -1
}
