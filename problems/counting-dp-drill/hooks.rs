const MODULUS: i64 = 1_000_000_007;

pub fn walkthrough(walk: &mut Walk, width: i32, steps: i32) -> i32 {
    let (width, steps) = (width as usize, steps as usize);
    let mut ways = vec![vec![0; width]];
    ways[0][0] = 1;
    let title = "ways (a row for each step, a column for each square)";
    walk.step("Each cell counts the walks that end on its square. With no steps there is one walk, and it ends on square 0.");
    walk.table(title, &ways).current((0, 0));
    for step in 1..=steps {
        let old = |i: usize| ways[step - 1].get(i).copied().unwrap_or(0);
        let next: Vec<i64> = (0..width)
            .map(|i| (old(i.wrapping_sub(1)) + old(i + 1)) % MODULUS)
            .collect();
        let shown = (0..width).rev().max_by_key(|&i| next[i]).unwrap_or(0);
        walk.step(format!("After step {step}, each square has the walks of its neighbours in the row above. Square {shown} gets {} from the left and {} from the right.", old(shown.wrapping_sub(1)), old(shown + 1)));
        ways.push(next);
        walk.table(title, &ways)
            .read([(step - 1, shown.wrapping_sub(1)), (step - 1, shown + 1)])
            .current((step, shown));
    }
    let total = ways[steps].iter().sum::<i64>() % MODULUS;
    walk.step(format!("A walk may end anywhere, so add up the last row: {total}. Each row needed only the one above it, so two rows of memory are enough."));
    walk.table(title, &ways).chosen(0..width);
    total as i32
}
