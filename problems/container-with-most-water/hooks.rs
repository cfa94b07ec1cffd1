pub fn walkthrough(walk: &mut Walk, height: &[i32]) -> i32 {
    let (mut left, mut right, mut most) = (0, height.len() - 1, 0);
    let mut best_pair = (left, right);
    walk.step("Start with the widest pair. The shorter wall sets the depth, so it can do no better with a closer partner: each step drops it.");
    walk.bars("height", height).pointer("left", left).pointer("right", right);
    while left < right {
        let (depth, width) =
            (height[left].min(height[right]), (right - left) as i32);
        let record =
            if depth * width > most { ", the most so far" } else { "" };
        if depth * width > most {
            (most, best_pair) = (depth * width, (left, right));
        }
        let next = match height[left] - height[right] {
            ..0 => "The left wall is shorter, so move left forward",
            0 => "The walls are equal, so either may go. Move right back",
            1.. => "The right wall is shorter, so move right back",
        };
        walk.step(format!(
            "Depth {depth} times width {width} is {}{record}. {next}.",
            depth * width
        ));
        let walls = walk
            .array("height", height)
            .done(0..left)
            .done(right + 1..height.len());
        walls
            .current([left, right])
            .pointer("left", left)
            .pointer("right", right);
        walk.var("most", most);
        (left, right) = if height[left] < height[right] {
            (left + 1, right)
        } else {
            (left, right - 1)
        };
    }
    let (left, right) = best_pair;
    let mut levels = height.to_vec();
    for level in &mut levels[left..=right] {
        *level = height[left].min(height[right]).max(*level);
    }
    walk.step(format!("The pointers meet, so every pair has been measured or ruled out. The best pair holds {most}."));
    walk.bars("height", height).filled_to(&levels).chosen([left, right]);
    most
}
