pub fn is_legal(m: i32, n: i32) -> bool {
    let routes = (1..m).fold(1.0, |routes, step| {
        routes * f64::from(n - 1 + step) / f64::from(step)
    });
    routes <= 2e9
}

pub fn plant(dice: &mut Dice, m: &mut i32, n: &mut i32) {
    let (kept, cut) = if dice.one_in(2) { (m, n) } else { (n, m) };
    while !is_legal(*kept, *cut) {
        *cut -= 1;
    }
}

pub fn trace(m: i32, n: i32) -> Vec<Panel> {
    let routes = Panel::table(m as usize, n as usize, |row, column| {
        Solution::unique_paths(row as i32 + 1, column as i32 + 1)
    });
    let board = Panel::table(m as usize, n as usize, |_, _| '.');
    let path = Panel::climb(&routes);
    vec![
        Panel::new("One route", &board).marking(&path),
        Panel::new("Routes to each square", &routes).marking(&path),
    ]
}

pub fn walkthrough(walk: &mut Walk, m: i32, n: i32) -> i32 {
    let (rows, columns) = (m as usize, n as usize);
    let mut routes =
        Panel::table(rows, columns, |r, c| (r == 0 || c == 0).then_some(1));
    walk.step("Count the routes to each square. The base case: one straight route reaches each square of the top row and the first column.");
    walk.table("routes", &routes);
    for (r, c) in (1..rows).flat_map(|r| (1..columns).map(move |c| (r, c))) {
        let (above, left) =
            (routes[r - 1][c].unwrap_or(0), routes[r][c - 1].unwrap_or(0));
        routes[r][c] = Some(above + left);
        walk.step(format!(
            "A route enters ({r}, {c}) from above or from the left, so add them: {above} + {left} = {}.",
            above + left
        ));
        walk.table("routes", &routes)
            .current((r, c))
            .read([(r - 1, c), (r, c - 1)]);
    }
    walk.step("The bottom-right square holds the answer.");
    walk.table("routes", &routes).chosen((rows - 1, columns - 1));
    routes[rows - 1][columns - 1].unwrap_or(0)
}
