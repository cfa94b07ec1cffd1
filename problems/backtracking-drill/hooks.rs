pub fn walkthrough(walk: &mut Walk, heights: &[i32], gap: i32) -> i32 {
    walk.step(format!("Fill the line from the left. Each path down the tree of choices is one line, in which neighbours differ by at least {gap}."));
    let mut choices = Choices {
        labels: vec!["start".to_owned()],
        parents: vec![0],
        full: Vec::new(),
    };
    choices.extend(walk, heights, gap, &mut Vec::new());
    walk.step("Every choice has been tried and undone. Each full line was counted once.");
    choices.full.len() as i32
}

/// The tree of choices so far, a node to an index.
struct Choices {
    labels: Vec<String>,
    parents: Vec<usize>,
    full: Vec<usize>,
}

impl Choices {
    fn extend(
        &mut self,
        walk: &mut Walk,
        heights: &[i32],
        gap: i32,
        line: &mut Vec<i32>,
    ) {
        let parent = self.labels.len() - 1;
        for height in fitting(heights, gap, line) {
            let node = self.labels.len();
            let choose = match (node == parent + 1, line.is_empty()) {
                (true, _) => format!("Place {height}"),
                (false, true) => {
                    format!("Undo back to the empty line, and place {height}")
                }
                (false, false) => {
                    format!("Undo back to {}, and place {height}", show(line))
                }
            };
            line.push(height);
            self.labels.push(height.to_string());
            self.parents.push(parent);
            let next = fitting(heights, gap, line);
            walk.step(if line.len() == heights.len() {
                self.full.push(node);
                format!("{choose}. The line {} is full, so count it.", show(line))
            } else if next.is_empty() {
                format!("{choose}. Everyone still free is too close to it in height: a dead end.")
            } else {
                format!("{choose}. Of those still free, {} can stand next.", listed(next))
            });
            walk.forest("choices", &self.labels, &self.parents)
                .current(node)
                .chosen(&self.full);
            walk.var("ways", self.full.len());
            self.extend(walk, heights, gap, line);
            line.pop();
        }
    }
}

fn fitting(heights: &[i32], gap: i32, line: &[i32]) -> Vec<i32> {
    let fits = |height: &i32| {
        line.last().is_none_or(|last| (height - last).abs() >= gap)
    };
    heights
        .iter()
        .copied()
        .filter(|height| !line.contains(height) && fits(height))
        .collect()
}
