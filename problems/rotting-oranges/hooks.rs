/// Mostly fresh oranges and a few rotten ones, so that the rot has far to go.
pub fn plant(dice: &mut Dice, grid: &mut [Vec<i32>]) {
    if dice.one_in(4) {
        return;
    }
    let rarity = dice.pick(&[4, 6, 12]);
    for cell in grid.iter_mut().flatten() {
        *cell = i32::from(!dice.one_in(rarity));
    }
    for _ in 0..dice.between(1, 3) {
        let (r, c) = (dice.below(grid.len()), dice.below(grid[0].len()));
        grid[r][c] = 2;
    }
}

pub fn walkthrough(walk: &mut Walk, grid: &[Vec<i32>]) -> i32 {
    let (mut grid, rows, columns) = (grid.to_vec(), grid.len(), grid[0].len());
    let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    let mut level: Vec<_> = cells.filter(|&(r, c)| grid[r][c] == 2).collect();
    let mut fresh = grid.iter().flatten().filter(|&&cell| cell == 1).count();
    let mut minutes = 0;
    walk.step("All the rotten oranges (2) together form the first level of the BFS. Count the fresh ones (1). A dot is an empty cell.");
    walk.table("grid", &grid).replacing(0, "·").current(&level);
    walk.var("fresh", fresh).var("minutes", minutes);
    while fresh > 0 && !level.is_empty() {
        let mut next = Vec::new();
        for &(r, c) in &level {
            for (r, c) in neighbours(&grid, (r, c)) {
                if grid[r][c] == 1 {
                    grid[r][c] = 2;
                    next.push((r, c));
                }
            }
        }
        fresh -= next.len();
        minutes += 1;
        walk.step(match next.len() {
            0 => format!("Minute {minutes}: the last level has no fresh neighbour, so nothing rots."),
            _ => format!("Minute {minutes}: the rot spreads from the last level to {}. That is the new level.", listed(&next)),
        });
        walk.table("grid", &grid).replacing(0, "·").read(&level).current(&next);
        walk.var("fresh", fresh).var("minutes", minutes);
        level = next;
    }
    if fresh > 0 {
        walk.step("The level is empty, but fresh is above 0. The rot can never reach what is left.");
        return -1;
    }
    walk.step("No orange is fresh, so stop now. Another round would count a minute in which nothing rots.");
    minutes
}
