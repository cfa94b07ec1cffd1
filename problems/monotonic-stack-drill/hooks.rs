pub fn walkthrough(walk: &mut Walk, heights: &[i32]) -> Vec<usize> {
    // Indexes, so that the towers on the stack can be marked.
    let (mut stack, mut counts) = (Vec::<usize>::new(), Vec::new());
    walk.step(
        "The stack holds the towers that are not hidden yet. It starts empty.",
    );
    walk.bars("heights", heights);
    for (i, &height) in heights.iter().enumerate() {
        let mut popped = Vec::new();
        while let Some(&top) =
            stack.last().filter(|&&top| heights[top] <= height)
        {
            popped.push(heights[top]);
            stack.pop();
        }
        let pops = if popped.is_empty() {
            format!("{height} hides nothing on the stack.")
        } else {
            format!(
                "Pop {}: not taller than {height}, so hidden from now on.",
                listed(&popped)
            )
        };
        let seen = listed(stack.iter().map(|&j| heights[j]));
        walk.step(format!(
            "{pops} You see {seen}, so the count is {}. Push {height}.",
            stack.len()
        ));
        counts.push(stack.len());
        walk.array("heights", heights)
            .done(0..i)
            .read(&stack)
            .current(i)
            .row("counts", &counts);
        stack.push(i);
        walk.stack("stack", stack.iter().map(|&j| heights[j]));
    }
    walk.step("Every tower has its count. Each was pushed once, and popped at most once.");
    counts
}
