/// Early damage is worth taking for later health only when something costly waits at the end, so
/// noise seldom tells a forward DP from the right one.
pub fn plant(dice: &mut Dice, dungeon: &mut Vec<Vec<i32>>) {
    let (rows, columns, rooms) = (dungeon.len(), dungeon[0].len(), dungeon.concat());
    if rows.min(columns) < 2 || rooms.iter().all(|room| *room == rooms[0]) || dice.one_in(2) {
        return;
    }
    let steps = (rows + columns) as i32;
    let strongest = dice.pick(&[3, 9, 100]).min(1000 / steps);
    dungeon.iter_mut().flatten().for_each(|room| *room = dice.int(-strongest, strongest));
    dungeon[0][0] = 0;
    dungeon[rows - 1][columns - 1] = -strongest * steps / 2;
}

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
