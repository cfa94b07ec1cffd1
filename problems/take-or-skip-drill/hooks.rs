pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut even, mut odd) = (0, None);
    let (mut evens, mut odds) = (Vec::new(), Vec::new());
    walk.step("even and odd are the best totals with an even or an odd number of items taken. With nothing taken, even is 0 and odd is impossible.");
    walk.array("nums", nums);
    for (i, &num) in nums.iter().enumerate() {
        let item = if num < 0 { format!("({num})") } else { show(&num) };
        let to_odd = even + num;
        if let Some(old) = odd {
            walk.step(format!("For even, skip {num} and keep {even}, or take it after odd: {old} - {item} = {}. For odd, keep {old}, or take it after even: {even} + {item} = {to_odd}. Each keeps the larger.", old - num));
            even = even.max(old - num);
        } else {
            walk.step(format!("A first pick is added, so taking {num} makes odd {to_odd}. Skipping it keeps even at 0."));
        }
        odd = odd.max(Some(to_odd));
        evens.push(even);
        odds.push(odd);
        let before = i.checked_sub(1);
        walk.array("nums", nums)
            .read(i)
            .row("even", &evens)
            .read(before)
            .current(i)
            .row("odd", &odds)
            .read(before)
            .current(i);
    }
    let best = odd.map_or(even, |odd: i32| odd.max(even));
    walk.step(format!(
        "The picks may end in either state, so the answer is the larger one: {best}."
    ));
    best
}
