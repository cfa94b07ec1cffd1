pub fn walkthrough(walk: &mut Walk, grid: &[Vec<i32>]) -> i32 {
    let mut hilltops = Vec::new();
    walk.step("For each cell, add the offsets (1, 0), (0, 1), (-1, 0) and (0, -1) to its row and column. Skip any position that is outside the grid.");
    for (r, c) in
        (0..grid.len()).flat_map(|r| (0..grid[0].len()).map(move |c| (r, c)))
    {
        let around = neighbours(grid, (r, c));
        let inside: Vec<i32> =
            around.iter().map(|&(r, c)| grid[r][c]).collect();
        let height = grid[r][c];
        let verdict = match inside.iter().find(|&&other| other >= height) {
            Some(other) => format!(
                "It is not greater than {other}, so it is not a hilltop"
            ),
            None => {
                hilltops.push((r, c));
                "No neighbour is as high, so it is a hilltop".to_owned()
            }
        };
        walk.step(format!(
            "The {height} at ({r}, {c}) is next to {}. {verdict}.",
            listed(inside)
        ));
        walk.table("grid", grid).read(around).current((r, c));
        walk.var("hilltops", hilltops.len());
    }
    walk.step("Every cell has been checked. Any hilltops are marked.");
    walk.table("grid", grid).chosen(&hilltops);
    hilltops.len() as i32
}
