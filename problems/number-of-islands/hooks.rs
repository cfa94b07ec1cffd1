pub fn walkthrough(walk: &mut Walk, grid: &[Vec<char>]) -> i32 {
    let mut seen = vec![vec![false; grid[0].len()]; grid.len()];
    let mut islands = 0;
    for start in
        (0..grid.len()).flat_map(|r| (0..grid[0].len()).map(move |c| (r, c)))
    {
        if grid[start.0][start.1] == '0' || seen[start.0][start.1] {
            continue;
        }
        islands += 1;
        seen[start.0][start.1] = true;
        let mut stack = vec![start];
        while let Some((r, c)) = stack.pop() {
            let mut found = neighbours(grid, (r, c));
            found.retain(|&(r, c)| grid[r][c] == '1' && !seen[r][c]);
            found.iter().for_each(|&(r, c)| seen[r][c] = true);
            stack.extend(&found);
            let visit = match (r, c) == start {
                true => format!(
                    "The scan meets unvisited land at ({r}, {c}): island {islands}. Start a DFS"
                ),
                false => format!("Pop ({r}, {c})"),
            };
            walk.step(match (found.is_empty(), stack.is_empty()) {
                (false, _) => format!("{visit}. Mark and push the new land beside it."),
                (true, false) => format!("{visit}. It has no new land beside it."),
                (true, true) => format!(
                    "{visit}. No new land, and the stack is empty: this island is complete."
                ),
            });
            walk.table("grid", grid).done(&seen).current((r, c)).read(&found);
            walk.stack("to visit", &stack);
            walk.var("islands", islands);
        }
    }
    walk.step(
        "The scan ends. Land that a DFS had marked was skipped, so each island counted once.",
    );
    islands
}
