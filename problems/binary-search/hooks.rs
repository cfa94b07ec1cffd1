pub fn walkthrough(walk: &mut Walk, nums: &[i32], target: i32) -> i32 {
    let (mut low, mut high) = (0, nums.len() as i32 - 1);
    walk.step(format!("If {target} is in the array, it is between low and high, both included. At first that is the whole array."));
    walk.array("nums", nums).pointer("low", 0).pointer("high", nums.len() - 1);
    while low <= high {
        let (l, h) = (low as usize, high as usize);
        let middle = (l + h) / 2;
        let value = nums[middle];
        let verdict = if value == target {
            format!("That is the target, so return {middle}")
        } else if value < target {
            low = middle as i32 + 1;
            format!(
                "That is less than {target}, and so is everything before it. Move low to {low}"
            )
        } else {
            high = middle as i32 - 1;
            format!(
                "That is more than {target}, and so is everything after it. Move high to {high}"
            )
        };
        walk.step(format!("The middle of {l} and {h} is index {middle}, which holds {value}. {verdict}."));
        let picture =
            walk.array("nums", nums).done(0..l).done(h + 1..nums.len());
        picture.current(middle).pointer("low", l).pointer("high", h);
        if value == target {
            picture.chosen(middle);
            return middle as i32;
        }
    }
    walk.step(format!(
        "low has passed high, so no item is left. {target} is not in the array."
    ));
    -1
}
