pub fn walkthrough(walk: &mut Walk, grid: &[Vec<i32>]) -> i32 {
    let mut seen = vec![vec![false; grid[0].len()]; grid.len()];
    let mut best = 0;
    walk.step("Scan the grid row by row. Each unmarked land cell starts a DFS that measures its island.");
    walk.table("grid", grid);
    for start in
        (0..grid.len()).flat_map(|r| (0..grid[0].len()).map(move |c| (r, c)))
    {
        if grid[start.0][start.1] == 0 || seen[start.0][start.1] {
            continue;
        }
        seen[start.0][start.1] = true;
        let (mut stack, mut area) = (vec![start], 0);
        while let Some((r, c)) = stack.pop() {
            area += 1;
            let mut found = neighbours(grid, (r, c));
            found.retain(|&(r, c)| grid[r][c] == 1 && !seen[r][c]);
            found.iter().for_each(|&(r, c)| seen[r][c] = true);
            stack.extend(&found);
            let visit = match area {
                1 => format!("A new island starts at ({r}, {c}), so area is 1"),
                _ => format!("Pop ({r}, {c}), so area is {area}"),
            };
            if stack.is_empty() {
                best = best.max(area);
            }
            walk.step(match (found.is_empty(), stack.is_empty()) {
                (false, _) => format!("{visit}. Mark and push the new land beside it."),
                (true, false) => format!("{visit}. It has no new land beside it."),
                (true, true) => format!("{visit}. Nothing is left to visit: the island is complete. The best area so far is {best}."),
            });
            walk.table("grid", grid).done(&seen).current((r, c)).read(&found);
            walk.stack("to visit", &stack);
            walk.var("area", area).var("best", best);
        }
    }
    walk.step(
        "The scan ends. Every island was measured once, so best is the answer.",
    );
    best
}
