pub fn is_legal(triangle: &[Vec<i32>]) -> bool {
    triangle.iter().enumerate().all(|(r, row)| row.len() == r + 1)
}

/// Deals the drawn numbers into the smallest triangle that holds them, repeating some to fill it.
pub fn plant(_dice: &mut Dice, triangle: &mut Vec<Vec<i32>>) {
    let numbers = triangle.concat();
    let rows = (1..200)
        .find(|rows| rows * (rows + 1) / 2 >= numbers.len())
        .unwrap_or(200);
    let mut supply = numbers.into_iter().cycle();
    *triangle = (1..=rows)
        .map(|length| supply.by_ref().take(length).collect())
        .collect();
}

pub fn walkthrough(walk: &mut Walk, triangle: &[Vec<i32>]) -> i32 {
    let last = triangle.len() - 1;
    let mut total: Vec<Vec<Option<i32>>> =
        (0..last).map(|r| vec![None; r + 1]).collect();
    total.push(triangle[last].iter().copied().map(Some).collect());
    walk.step("Each cell of total is the smallest sum from that number down to the last row. The base case is the last row, where a path is just its own number.");
    walk.table("triangle", triangle);
    walk.table("total", &total);
    for (r, i) in (0..last).rev().flat_map(|r| (0..=r).map(move |i| (r, i))) {
        let [left, right] = [i, i + 1].map(|i| total[r + 1][i].unwrap_or(0));
        let (number, best) = (triangle[r][i], triangle[r][i] + left.min(right));
        total[r][i] = Some(best);
        walk.step(format!("From the {number} in row {r}, move to the smaller total below: {number} + min({left}, {right}) = {best}."));
        walk.table("total", &total)
            .read([(r + 1, i), (r + 1, i + 1)])
            .current((r, i));
    }
    let mut path = vec![(0, 0)];
    for r in 1..=last {
        let i = path[r - 1].1;
        path.push((r, i + usize::from(total[r][i + 1] < total[r][i])));
    }
    walk.step("Every path starts at the top, so its total is the answer. Following the smaller total at each move shows the path.");
    walk.table("triangle", triangle).chosen(path);
    total[0][0].unwrap_or(0)
}
