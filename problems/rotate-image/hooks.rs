pub fn walkthrough(walk: &mut Walk, matrix: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let (mut grid, n) = (matrix.to_vec(), matrix.len());
    let row = |r: usize| Vec::from_iter((0..n).map(|c| (r, c)));
    walk.step("Watch the top row. It must become the rightmost column.");
    walk.table("matrix", &grid).current(row(0));
    grid.reverse();
    walk.step("Reverse the order of the rows, so the top row is at the bottom. Next, transpose.");
    walk.table("matrix", &grid).current(row(n - 1));
    for (r, c) in (0..n).flat_map(|r| (0..r).map(move |c| (r, c))) {
        (grid[r][c], grid[c][r]) = (grid[c][r], grid[r][c]);
        walk.step(format!(
            "Swap ({r}, {c}) with ({c}, {r}), across the main diagonal."
        ));
        walk.table("matrix", &grid).current([(r, c), (c, r)]);
    }
    walk.step("Each pair was swapped once, so every row has become a column. The old top row is now on the right.");
    walk.table("matrix", &grid)
        .chosen(Vec::from_iter((0..n).map(|r| (r, n - 1))));
    grid
}
