pub fn is_legal(m: i32, n: i32) -> bool {
    let routes =
        (1..m).fold(1.0, |routes, step| routes * f64::from(n - 1 + step) / f64::from(step));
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
