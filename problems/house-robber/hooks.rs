pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let mut table = vec![None; nums.len()];
    let (mut earlier, mut best) = (0, 0);
    walk.step("best[i] is the most coins from houses 0 to i. Skipping a house keeps the best from one house back. Taking it adds its coins to the best from two houses back. Before any house, best is 0.");
    for (i, &coins) in nums.iter().enumerate() {
        let (skip, take) = (best, earlier + coins);
        let verdict = match take - skip {
            ..0 => "Skipping is better",
            0 => "They are equal",
            1.. => "Taking is better",
        };
        walk.step(format!("Skipping house {i} keeps {skip}. Taking it gives {earlier} + {coins} = {take}. {verdict}."));
        (earlier, best) = (best, skip.max(take));
        table[i] = Some(best);
        walk.array("nums", nums)
            .read(i)
            .row("best", &table)
            .read(i.saturating_sub(2)..i)
            .current(i);
    }
    walk.step(format!("The last cell covers every house, so the answer is {best}. No cell needs more than the two before it, so two variables can replace the table."));
    best
}
