pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> i32 {
    let (mut low, mut high) = (0, nums.len() - 1);
    walk.step("The values rise, and drop at most once, to the minimum. The minimum always stays between low and high, both included.");
    walk.bars("nums", nums).pointer("low", low).pointer("high", high);
    while low < high {
        let middle = (low + high) / 2;
        let (value, last) = (nums[middle], nums[high]);
        walk.step(match value > last {
            true => format!("{value} is greater than {last}, so the drop comes after middle. Set low = {}.", middle + 1),
            false => format!("{value} is less than {last}, so the values only rise from middle to high. {value} may itself be the minimum, so keep it: set high = {middle}."),
        });
        let array = walk
            .array("nums", nums)
            .done(0..low)
            .done(high + 1..nums.len())
            .read(high);
        array
            .current(middle)
            .pointer("low", low)
            .pointer("middle", middle)
            .pointer("high", high);
        (low, high) =
            if value > last { (middle + 1, high) } else { (low, middle) };
    }
    walk.step(format!(
        "low and high meet. Only {} is left, so it is the minimum.",
        nums[low]
    ));
    walk.array("nums", nums).done(0..nums.len()).chosen(low);
    nums[low]
}
