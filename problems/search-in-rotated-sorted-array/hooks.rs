pub fn walkthrough(walk: &mut Walk, nums: &[i32], target: i32) -> i32 {
    let (mut low, mut high) = (0, nums.len() as i32 - 1);
    while low <= high {
        let (l, m, h) =
            (low as usize, (low + high) as usize / 2, high as usize);
        let (first, value, last) = (nums[l], nums[m], nums[h]);
        if value == target {
            walk.step(format!("The middle item is {target}, the target. Return its index, {m}."));
            walk.array("nums", nums)
                .chosen(m)
                .pointer("low", l)
                .pointer("high", h);
            return m as i32;
        }
        let is_left_sorted = first <= value;
        let (half, from, to) = if is_left_sorted {
            ("left", first, value)
        } else {
            ("right", value, last)
        };
        let is_inside = (from..=to).contains(&target);
        let verdict = if is_inside {
            "inside that range, so keep this"
        } else {
            "outside that range, so keep the other"
        };
        let sign = if is_left_sorted { "<=" } else { ">" };
        walk.step(format!("The middle item is {value}. At low, {first} {sign} {value}, so the {half} half is sorted, from {from} to {to}. {target} is {verdict} half."));
        let picture = walk
            .array("nums", nums)
            .done(0..l)
            .done(h + 1..nums.len())
            .current(m);
        picture.pointer("low", l).pointer("high", h);
        if is_inside == is_left_sorted {
            high = m as i32 - 1;
        } else {
            low = m as i32 + 1;
        }
    }
    walk.step(format!("The range is empty, so {target} is not in the array."));
    -1
}
