/// Early damage is worth taking for later health only when something costly waits at the end, so
/// noise seldom tells a forward DP from the right one.
pub fn plant(dice: &mut Dice, dungeon: &mut Vec<Vec<i32>>) {
    let (rows, columns, rooms) =
        (dungeon.len(), dungeon[0].len(), dungeon.concat());
    if rows.min(columns) < 2
        || rooms.iter().all(|room| *room == rooms[0])
        || dice.one_in(2)
    {
        return;
    }
    let steps = (rows + columns) as i32;
    let strongest = dice.pick(&[3, 9, 100]).min(1000 / steps);
    dungeon
        .iter_mut()
        .flatten()
        .for_each(|room| *room = dice.int(-strongest, strongest));
    dungeon[0][0] = 0;
    dungeon[rows - 1][columns - 1] = -strongest * steps / 2;
}

pub fn trace(dungeon: &[Vec<i32>]) -> Vec<Panel> {
    // The table is the card's own solver, asked about the dungeon from each room on.
    let need = Panel::table(dungeon.len(), dungeon[0].len(), |row, column| {
        Solution::calculate_minimum_hp(
            dungeon[row..]
                .iter()
                .map(|rooms| rooms[column..].to_vec())
                .collect(),
        )
    });
    let path = Panel::descend(&need);
    let mut health = need[0][0];
    let mut steps =
        vec![vec!["start".to_owned(), String::new(), health.to_string()]];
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

pub fn walkthrough(walk: &mut Walk, dungeon: &[Vec<i32>]) -> i32 {
    let (rows, columns) = (dungeon.len(), dungeon[0].len());
    let mut need = vec![vec![None; columns]; rows];
    for (r, c) in
        (0..rows).rev().flat_map(|r| (0..columns).rev().map(move |c| (r, c)))
    {
        let below = need.get(r + 1).and_then(|row| row[c]);
        let right = need[r].get(c + 1).copied().flatten();
        let (room, exit) =
            (dungeon[r][c], below.into_iter().chain(right).min().unwrap_or(1));
        need[r][c] = Some((exit - room).max(1));
        let leaving = match (below, right) {
            (None, None) => "need is the least health on entering a room. Start at the goal, which the knight must leave with 1".to_owned(),
            (None, _) => format!("The only exit is right, which needs {exit}"),
            (_, None) => format!("The only exit is down, which needs {exit}"),
            (Some(below), Some(right)) => format!("The cheaper exit needs min({below}, {right}) = {exit}"),
        };
        walk.step(match exit - room {
            enough if room < 0 => {
                format!("{leaving}. The room takes {0}: {exit} + {0} = {enough}.", -room)
            }
            enough @ 1.. => {
                format!("{leaving}. The room gives {room}: {exit} - {room} = {enough}.")
            }
            _ => format!("{leaving}. The room gives {room}, but he must be alive to enter it: 1."),
        });
        walk.table("dungeon", dungeon).read((r, c));
        walk.table("need", &need)
            .current((r, c))
            .read([(r + 1, c), (r, c + 1)]);
    }

    let need: Vec<Vec<i32>> =
        Panel::table(rows, columns, |r, c| need[r][c].unwrap_or(1));
    let path = Panel::descend(&need);
    let health = path.iter().scan(need[0][0], |health, &(r, c)| {
        *health += dungeon[r][c];
        Some(*health)
    });
    walk.step(format!(
        "The first room needs {}. Starting with that and taking the cheaper exits, he never falls below 1.",
        need[0][0]
    ));
    walk.table("dungeon", dungeon).chosen(&path);
    walk.table("need", &need).chosen(&path);
    walk.items("health after each room", health);

    if rows > 1 && columns > 1 {
        walk.step("Now save memory: one row is enough. Overwrite it from right to left, and each cell finds the old value below it in its own place, and the new value on its right.");
        let halfway = need[1][..1].iter().chain(&need[0][1..]);
        let row = walk.array("after row 1", &need[1]);
        row.row("during row 0", halfway)
            .read([0, 1])
            .row("after row 0", &need[0])
            .current(0);
    }
    need[0][0]
}
