pub fn walkthrough(walk: &mut Walk, heights: &[i32]) -> i32 {
    let (mut rising, mut best): (Vec<usize>, i32) = (Vec::new(), 0);
    for i in 0..=heights.len() {
        let height = heights.get(i).copied().unwrap_or(0);
        let bar = if i < heights.len() {
            format!("Bar {i} (height {height})")
        } else {
            "An imaginary last bar of height 0".to_owned()
        };
        while let Some(top) =
            rising.last().copied().filter(|&top| heights[top] >= height)
        {
            rising.pop();
            let left = rising.last().map_or(0, |below| below + 1);
            let (tall, wide) = (heights[top], (i - left) as i32);
            let start = match rising.last() {
                Some(below) => {
                    format!(
                        "The rectangle starts just after the new top, bar {below}"
                    )
                }
                None => "The stack is now empty, so the rectangle starts at 0"
                    .to_owned(),
            };
            best = best.max(tall * wide);
            walk.step(format!("{bar} is no taller than bar {top}, so pop that bar and measure its rectangle. {start}. The area is {tall} * ({i} - {left}) = {}.", tall * wide));
            walk.bars("heights", heights).current(top).window(left, i - 1);
            draw(walk, heights, &rising, best);
        }
        if i < heights.len() {
            walk.step(match rising.last() {
                Some(top) => format!("{bar} is taller than bar {top} on top of the stack, whose rectangle can go on. Push {i}."),
                None => format!("{bar} finds the stack empty. Push {i}, to wait until its rectangle ends."),
            });
            rising.push(i);
            if i == 0 {
                walk.bars("heights", heights).current(i);
            }
            draw(walk, heights, &rising, best);
        }
    }
    walk.step(format!(
        "Every bar has been measured, so the largest area is {best}."
    ));
    best
}

fn draw(walk: &mut Walk, heights: &[i32], rising: &[usize], best: i32) {
    walk.stack("rising (index:height)", rising)
        .notes(rising.iter().map(|&i| heights[i]));
    walk.var("best", best);
}
