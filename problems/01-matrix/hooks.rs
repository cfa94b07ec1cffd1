pub fn is_legal(mat: &[Vec<i32>]) -> bool {
    mat.iter().any(|row| row.contains(&0))
}

/// Often only a few zeros, so that distances are long.
pub fn plant(dice: &mut Dice, mat: &mut [Vec<i32>]) {
    if dice.one_in(3) && is_legal(mat) {
        return;
    }
    mat.iter_mut().for_each(|row| row.fill(1));
    for _ in 0..dice.between(1, 4) {
        let (r, c) = (dice.below(mat.len()), dice.below(mat[0].len()));
        mat[r][c] = 0;
    }
}

pub fn walkthrough(walk: &mut Walk, mat: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let (rows, columns) = (mat.len(), mat[0].len());
    let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    let mut level: Vec<_> = cells.filter(|&(r, c)| mat[r][c] == 0).collect();
    let mut dist = vec![vec![-1; columns]; rows];
    level.iter().for_each(|&(r, c)| dist[r][c] = 0);
    walk.step("Every zero has distance 0, and starts in the queue. A dot is a distance that is still unknown.");
    walk.table("dist", &dist).replacing(-1, "·").current(&level);
    walk.queue("queue", &level);
    for distance in 1.. {
        let mut next = Vec::new();
        for &(r, c) in &level {
            for (r, c) in neighbours(mat, (r, c)) {
                if dist[r][c] == -1 {
                    dist[r][c] = distance;
                    next.push((r, c));
                }
            }
        }
        if next.is_empty() {
            break;
        }
        walk.step(format!("Take each cell at distance {} from the queue. Its unknown neighbours have no nearer zero, so they get {distance} and join the queue.", distance - 1));
        walk.table("dist", &dist)
            .replacing(-1, "·")
            .read(&level)
            .current(&next);
        walk.queue("queue", &next);
        level = next;
    }
    walk.step("The cells in the queue have no unknown neighbour. Every cell now has its distance.");
    dist
}
