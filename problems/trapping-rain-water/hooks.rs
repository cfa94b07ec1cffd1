pub fn walkthrough(walk: &mut Walk, height: &[i32]) -> i32 {
    let (mut left, mut right) = (0, height.len() - 1);
    let (mut left_max, mut right_max, mut water) = (0, 0, 0);
    let mut levels = height.to_vec();
    walk.step("The pointers start at the ends. left_max and right_max will be the tallest bars that each has met. Water rises to the lower wall.");
    walk.bars("height", height).pointer("left", left).pointer("right", right);
    while left < right {
        left_max = left_max.max(height[left]);
        right_max = right_max.max(height[right]);
        let (at, level, reason) = match left_max < right_max {
            true => (
                left,
                left_max,
                format!(
                    "left_max, {left_max}, is lower than right_max, {right_max}"
                ),
            ),
            false => (
                right,
                right_max,
                format!(
                    "right_max, {right_max}, is no higher than left_max, {left_max}"
                ),
            ),
        };
        let depth = level - height[at];
        levels[at] = level;
        water += depth;
        walk.step(format!("{reason}. So the level at index {at} is {level}, and it holds {level} - {} = {depth}. Move that pointer inwards.", height[at]));
        walk.bars("height", height)
            .filled_to(&levels)
            .current(at)
            .pointer("left", left)
            .pointer("right", right);
        walk.var("water", water);
        if at == left {
            left += 1;
        } else {
            right -= 1;
        }
    }
    walk.step(format!("The pointers meet at index {left}. No bar is taller, so it holds nothing. All the water has been counted."));
    water
}
