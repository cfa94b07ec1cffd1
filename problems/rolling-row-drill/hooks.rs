pub fn walkthrough(walk: &mut Walk, dials: &[i32], rounds: i32) -> Vec<i32> {
    let mut row = dials.to_vec();
    let mut table = vec![row.clone()];
    for round in 1..=rounds as usize {
        let above = &table[round - 1];
        let sums = above.windows(2).map(|pair| (pair[0] + pair[1]) % 1000);
        table.push(std::iter::once(above[0]).chain(sums).collect());
    }
    walk.step("The full table has a row for each round. A cell reads the cell above it, and the cell to the left of that. Now get the same result in one row.");
    walk.table("dials after each round", &table);
    for round in 1..=rounds {
        for i in (1..row.len()).rev() {
            let (own, left) = (row[i], row[i - 1]);
            row[i] = (own + left) % 1000;
            walk.step(format!("Round {round}, from the right: the left neighbour still holds its old number, so ({own} + {left}) mod 1000 = {}.", row[i]));
            walk.array("dials", &row)
                .done(i + 1..row.len())
                .read(i - 1)
                .current(i);
        }
    }
    walk.step("No dial changed before it was read, so the one row equals the table's last row.");
    row
}
