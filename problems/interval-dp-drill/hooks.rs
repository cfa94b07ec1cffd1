pub fn walkthrough(walk: &mut Walk, piles: &[i32]) -> i32 {
    let n = piles.len();
    let mut dp: Vec<Vec<Option<i32>>> = (0..n)
        .map(|i| (0..n).map(|j| (i == j).then_some(0)).collect())
        .collect();
    let title = "dp (first pile down, last pile across)";
    walk.step("dp[i][j] is the least cost of joining piles i to j. One pile needs no join, so the diagonal is 0. Longer ranges follow, shortest first.");
    walk.array("piles", piles);
    walk.table(title, &dp);
    for length in 2..=n {
        for i in 0..=n - length {
            let j = i + length - 1;
            let splits: Vec<i32> = (i..j)
                .map(|k| dp[i][k].into_iter().chain(dp[k + 1][j]).sum())
                .collect();
            let (best, k) =
                splits.iter().copied().zip(i..j).min().unwrap_or_default();
            let stones: i32 = piles[i..=j].iter().sum();
            dp[i][j] = Some(best + stones);
            walk.step(if length == 2 {
                format!("Piles {i} and {j} need one join: {} + {} = {stones}.", piles[i], piles[j])
            } else {
                format!("Piles {i} to {j}: try each split, and add the costs of its two parts: {}. The best split is after pile {k}. The last join adds all the stones: {best} + {stones} = {}.", listed((i..j).map(|k| format!("{} + {}", show(&dp[i][k]), show(&dp[k + 1][j])))), best + stones)
            });
            walk.array("piles", piles).window(i, j);
            walk.table(title, &dp).read([(i, k), (k + 1, j)]).current((i, j));
        }
    }
    walk.step("The top right cell is the range of all the piles, so it is the answer.");
    walk.table(title, &dp).chosen((0, n - 1));
    dp[0][n - 1].unwrap_or(0)
}
