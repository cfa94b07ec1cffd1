/// Often gives the target a run of copies.
pub fn plant(dice: &mut Dice, nums: &mut [i32], target: &mut i32) {
    if nums.is_empty() || !dice.one_in(3) {
        return;
    }
    let first = dice.below(nums.len());
    let last = dice.between(first, nums.len() - 1);
    *target = nums[first];
    nums[first..=last].fill(*target);
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32], target: i32) -> Vec<i32> {
    let [first, after] = [(target, "first"), (target + 1, "after")].map(|(value, name)| {
        let (mut low, mut high) = (0, nums.len());
        walk.step(format!("Search for the first item that is at least {value}, and call its index \"{name}\". Start with low = 0 and high = {high}, just past the end."));
        while low < high {
            let (l, h, middle) = (low, high, (low + high) / 2);
            let verdict = if nums[middle] < value {
                low = middle + 1;
                format!("less than {value}. Move low to {low}")
            } else {
                high = middle;
                format!("at least {value}, but an earlier item may be too. Move high to {high}")
            };
            let ending = if low == high { format!(" They meet, so {name} = {low}.") } else { String::new() };
            walk.step(format!("The middle of {l} and {h} is index {middle}. Its {} is {verdict}.{ending}", nums[middle]));
            walk.array("nums", nums).done(0..l).done(h..nums.len()).current(middle);
        }
        low
    });
    if first == after {
        walk.step(format!("Both searches end at {first}, so there is no copy of {target} between them."));
        return vec![-1, -1];
    }
    walk.step(format!("The copies of {target} start at index {first}, and end just before index {after}."));
    walk.array("nums", nums).chosen(first..after);
    vec![first as i32, after as i32 - 1]
}
