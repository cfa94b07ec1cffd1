pub fn trace(grid: &[Vec<i32>]) -> Vec<Panel> {
    let total = Panel::table(grid.len(), grid[0].len(), |row, column| {
        Solution::min_path_sum(
            grid[..=row]
                .iter()
                .map(|tolls| tolls[..=column].to_vec())
                .collect(),
        )
    });
    let path = Panel::climb(&total);
    vec![
        Panel::new("Tolls", grid).marking(&path),
        Panel::new("Cheapest total to each cell", &total).marking(&path),
    ]
}

pub fn walkthrough(walk: &mut Walk, grid: &[Vec<i32>]) -> i32 {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut total = vec![vec![None; columns]; rows];
    for (r, c) in (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c))) {
        let toll = grid[r][c];
        let above = r.checked_sub(1).and_then(|r| total[r][c]);
        let left = c.checked_sub(1).and_then(|c| total[r][c]);
        let best = above.into_iter().chain(left).min().unwrap_or(0) + toll;
        total[r][c] = Some(best);
        walk.step(match (above, left) {
            (None, None) => format!("Each cell of total is the cheapest way to reach it. The base case is the start, which costs its own toll, {toll}."),
            (None, Some(left)) => format!("The top row is entered only from the left: {left} + {toll} = {best}."),
            (Some(above), None) => format!("The first column is entered only from above: {above} + {toll} = {best}."),
            (Some(above), Some(left)) => format!(
                "Come from above or from the left, whichever is cheaper: min({above}, {left}) + {toll} = {best}."
            ),
        });
        walk.table("grid", grid).read((r, c));
        walk.table("total", &total)
            .current((r, c))
            .read([(r.wrapping_sub(1), c), (r, c.wrapping_sub(1))]);
    }
    let total: Vec<Vec<i32>> =
        Panel::table(rows, columns, |r, c| total[r][c].unwrap_or(0));
    let path = Panel::climb(&total);
    walk.step("The last cell holds the answer. Stepping back to the cheaper neighbour each time shows the path.");
    walk.table("grid", grid).chosen(&path);
    walk.table("total", &total).chosen(&path);
    total[rows - 1][columns - 1]
}
