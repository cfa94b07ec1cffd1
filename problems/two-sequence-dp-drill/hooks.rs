pub fn walkthrough(walk: &mut Walk, a: &[i32], b: &[i32]) -> i32 {
    let (m, n) = (a.len(), b.len());
    let mut dp = vec![vec![0; n + 1]; m + 1];
    walk.step("Each cell is the best score from a up to its row, and b up to its column. In the first row and column one side is empty, so they hold 0.");
    draw(walk, a, b, &dp, (0, n));
    for i in 1..=m {
        for j in 1..=n {
            let (above, left, diagonal) =
                (dp[i - 1][j], dp[i][j - 1], dp[i - 1][j - 1]);
            let (x, y) = (a[i - 1], b[j - 1]);
            let pair = diagonal + x * y;
            dp[i][j] = above.max(left).max(pair);
            walk.step(format!("Skipping {x} gives {above} (above). Skipping {y} gives {left} (left). Pairing them adds {} to {diagonal} (diagonal), which gives {pair}. Keep {}.", x * y, dp[i][j]));
            draw(walk, a, b, &dp, (i, j))
                .read([(i - 1, j), (i, j - 1), (i - 1, j - 1)])
                .current((i, j));
        }
    }
    walk.step(
        "The last cell covers the whole of both lists, so it is the answer.",
    );
    draw(walk, a, b, &dp, (m, n)).chosen((m, n));
    dp[m][n]
}

/// Shows the base cases, and the cells up to `last` in reading order.
fn draw<'a>(
    walk: &'a mut Walk,
    a: &[i32],
    b: &[i32],
    dp: &[Vec<i32>],
    last: (usize, usize),
) -> &'a mut Picture {
    let cell =
        |i: usize, j: usize| (j == 0 || (i, j) <= last).then_some(dp[i][j]);
    let cells: Vec<Vec<_>> = (0..=a.len())
        .map(|i| (0..=b.len()).map(|j| cell(i, j)).collect())
        .collect();
    let labels = |items: &[i32]| -> Vec<String> {
        std::iter::once("none".to_owned())
            .chain(items.iter().map(show))
            .collect()
    };
    walk.table("dp (a down, b across)", &cells)
        .row_labels(labels(a))
        .column_labels(labels(b))
}
