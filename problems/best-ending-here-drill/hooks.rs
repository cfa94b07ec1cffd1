pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut heres, mut start, mut best) = (Vec::new(), 0, nums[0]);
    for (i, &num) in nums.iter().enumerate() {
        let (extended, sentence) = match heres.last() {
            None => (
                None,
                format!(
                    "The row named here holds the largest sum of a rise that ends at each item. The first item stands alone: {num}."
                ),
            ),
            Some(_) if num <= nums[i - 1] => (
                None,
                format!(
                    "{num} is not larger than {}, so no rise can go on. Start again at {num}.",
                    nums[i - 1]
                ),
            ),
            Some(&here) if here > 0 => (
                Some(here + num),
                format!(
                    "{num} is larger than {}. Extend: {here} + {num} = {} beats {num} alone.",
                    nums[i - 1],
                    here + num
                ),
            ),
            Some(&here) => (
                None,
                format!(
                    "{num} is larger than {}, but adding {here} does not help. Start again at {num}.",
                    nums[i - 1]
                ),
            ),
        };
        if extended.is_none() {
            start = i;
        }
        heres.push(extended.unwrap_or(num));
        best = best.max(heres[i]);
        walk.step(sentence);
        walk.array("nums", nums)
            .window(start, i)
            .row("here", &heres)
            .current(i);
        walk.var("best", best);
    }
    walk.step(format!(
        "Every rise ends somewhere, so the answer is the largest entry in that row: {best}."
    ));
    walk.array("nums", nums)
        .row("here", &heres)
        .chosen(heres.iter().position(|&here| here == best));
    best
}
