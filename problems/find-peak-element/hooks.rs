pub fn is_legal(nums: &[i32]) -> bool {
    nums.windows(2).all(|pair| pair[0] != pair[1])
}

/// Often leaves one peak only, since among many a wrong search can be lucky.
pub fn plant(dice: &mut Dice, nums: &mut [i32]) {
    if dice.one_in(3) {
        let (up, down) = nums.split_at_mut(dice.between(0, nums.len()));
        up.sort_unstable();
        down.sort_unstable_by(|left, right| right.cmp(left));
    }
    for index in 1..nums.len() {
        if nums[index] == nums[index - 1] {
            nums[index] ^= 1;
        }
    }
}

pub fn is_right(nums: &[i32], _expected: i32, actual: i32) -> bool {
    let index = actual as usize;
    index < nums.len()
        && (index == 0 || nums[index - 1] < nums[index])
        && (index + 1 == nums.len() || nums[index + 1] < nums[index])
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> usize {
    let (mut low, mut high) = (0, nums.len() - 1);
    walk.step("The range from low to high always holds a peak. At first it is the whole array, and its largest item is a peak.");
    walk.array("nums", nums).pointer("low", low).pointer("high", high);
    while low < high {
        let (l, h, middle) = (low, high, (low + high) / 2);
        let (value, next) = (nums[middle], nums[middle + 1]);
        let verdict = if value < next {
            low = middle + 1;
            format!("rise, so there is a peak to the right. Move low to {low}")
        } else {
            high = middle;
            format!(
                "fall, so there is a peak here or to the left. Move high to {high}"
            )
        };
        walk.step(format!("The middle item is {value}, and the next is {next}. The values {verdict}."));
        let picture =
            walk.array("nums", nums).done(0..l).done(h + 1..nums.len());
        picture
            .current(middle)
            .read(middle + 1)
            .pointer("low", l)
            .pointer("high", h);
    }
    walk.step(format!(
        "Only index {low} is left, so its {} is a peak.",
        nums[low]
    ));
    walk.array("nums", nums).chosen(low);
    low
}
