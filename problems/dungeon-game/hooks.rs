pub fn trace(dungeon: &[Vec<i32>]) -> Vec<Panel> {
    // The table is the card's own solver, asked about the dungeon from each room on.
    let need = Panel::table(dungeon.len(), dungeon[0].len(), |row, column| {
        Solution::calculate_minimum_hp(
            dungeon[row..].iter().map(|rooms| rooms[column..].to_vec()).collect(),
        )
    });
    let path = Panel::descend(&need);
    let mut health = need[0][0];
    let mut steps = vec![vec!["start".to_owned(), String::new(), health.to_string()]];
    for &(row, column) in &path {
        health += dungeon[row][column];
        steps.push(vec![
            format!("({row}, {column})"),
            format!("{:+}", dungeon[row][column]),
            health.to_string(),
        ]);
    }
    vec![
        Panel::new("Dungeon", dungeon).marking(&path),
        Panel::new("Health needed on entering", &need).marking(&path),
        Panel::new("Health, room by room", &steps),
    ]
}
