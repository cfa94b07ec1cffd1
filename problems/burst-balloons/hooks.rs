pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let row = [&[1], nums, &[1]].concat();
    let n = row.len();
    let mut best =
        Panel::table(n - 1, n, |left, right| (right == left + 1).then_some(0));
    walk.step("Add a 1 at each end. Cell (left, right) of best is the most coins from the balloons strictly between those two positions. With nothing between them, it is 0.");
    walk.array("row", &row);
    walk.table("best", &best);
    for width in 2..n {
        for left in 0..n - width {
            let right = left + width;
            let sides = |last: usize| {
                [best[left][last], best[last][right]]
                    .map(|side| side.unwrap_or(0))
            };
            let coins = |last: usize| {
                sides(last).iter().sum::<i32>()
                    + row[left] * row[last] * row[right]
            };
            let last = (left + 1..right)
                .max_by_key(|&last| coins(last))
                .unwrap_or(left);
            let ([before, after], most) = (sides(last), coins(last));
            let burst =
                format!("{} * {} * {}", row[left], row[last], row[right]);
            walk.step(if width == 2 {
                format!("Between {left} and {right} there is one balloon. It earns {burst} = {most}.")
            } else {
                let totals = listed((left + 1..right).map(coins));
                format!("Between {left} and {right}, try each balloon as the last: that gives {totals}. Position {last} is best. Its sides earn {before} and {after}, and then it earns {burst}.")
            });
            best[left][right] = Some(most);
            walk.array("row", &row).read([left, right]).current(last);
            walk.table("best", &best)
                .read([(left, last), (last, right)])
                .current((left, right));
        }
    }
    walk.step("The range between the two added 1s holds every balloon, so its cell is the answer.");
    walk.table("best", &best).chosen((0, n - 1));
    best[0][n - 1].unwrap_or(0)
}
