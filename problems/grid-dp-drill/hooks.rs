/// A small number at either end decides the answer alone, so often make both ends large.
pub fn plant(dice: &mut Dice, grid: &mut [Vec<i32>]) {
    if dice.one_in(2) {
        let (rows, columns) = (grid.len(), grid[0].len());
        let largest = grid.concat().into_iter().fold(1, i32::max);
        grid[0][0] = largest;
        grid[rows - 1][columns - 1] = largest;
    }
}

pub fn walkthrough(walk: &mut Walk, grid: &[Vec<i32>]) -> i32 {
    let (rows, columns) = (grid.len(), grid[0].len());
    let mut dp: Vec<Vec<Option<i32>>> = vec![vec![None; columns]; rows];
    let edges = (0..columns).map(|c| (0, c)).chain((1..rows).map(|r| (r, 0)));
    let mut width = 0;
    for (r, c) in
        edges.chain((1..rows).flat_map(|r| (1..columns).map(move |c| (r, c))))
    {
        let above = r.checked_sub(1).and_then(|r| dp[r][c]);
        let left = c.checked_sub(1).and_then(|c| dp[r][c]);
        let cell = grid[r][c];
        width = above.max(left).map_or(cell, |before| before.min(cell));
        walk.step(match (above, left) {
            (None, None) => format!("dp is the best width of a route that ends at each cell. The first cell is a route by itself: {cell}."),
            (None, Some(left)) => format!("The top row is entered only from the left: min({cell}, {left}) = {width}."),
            (Some(above), None) => format!("The left column is entered only from above: min({cell}, {above}) = {width}."),
            (Some(above), Some(left)) => format!("Come by the wider of {above} above and {left} on the left. The cell itself allows {cell}: min({cell}, {}) = {width}.", above.max(left)),
        });
        dp[r][c] = Some(width);
        walk.table("grid", grid).read((r, c));
        walk.table("dp", &dp)
            .read([(r.wrapping_sub(1), c), (r, c.wrapping_sub(1))])
            .current((r, c));
    }
    walk.step(format!(
        "Every whole route ends at the last cell, so its entry is the answer: {width}."
    ));
    walk.table("dp", &dp).chosen((rows - 1, columns - 1));
    width
}
