/// Keeps `k` near the top of a very long chain, so that counting the left subtree afresh at every
/// step down passes in Python too.
pub fn plant(dice: &mut Dice, root: &mut Tree, k: &mut i32) {
    if root.values.len() > 1000 && root.children[0].contains(&None) {
        let near_the_top = root.preorder()[dice.below(100)];
        let value = root.values[near_the_top];
        *k = root.values.iter().filter(|&&other| other <= value).count() as i32;
    }
}

pub fn walkthrough(walk: &mut Walk, root: &Tree, k: i32) -> i32 {
    let (mut next, mut stack, mut counted) =
        (root.root(), Vec::new(), Vec::new());
    loop {
        let old = stack.len();
        stack.extend(std::iter::successors(next, |&node| {
            root.children[node][0]
        }));
        if stack.len() > old {
            let pushed =
                listed(stack[old..].iter().map(|&node| root.values[node]));
            let place =
                if counted.is_empty() { "the root" } else { "its right child" };
            walk.step(format!("From {place}, go left as far as possible: push {pushed}. A node waits until all smaller values are counted."));
            walk.tree("tree", root).done(&counted).read(&stack[old..]);
            walk.stack("stack", stack.iter().map(|&node| root.values[node]));
        }
        let Some(node) = stack.pop() else { return -1 };
        counted.push(node);
        let (value, count) = (root.values[node], counted.len());
        if count == k as usize {
            walk.step(format!(
                "Pop {value}. It is number {count} in sorted order, and k is {k}, so stop."
            ));
            walk.tree("tree", root).done(&counted).chosen(node);
            return value;
        }
        walk.step(format!(
            "Pop {value}, the smallest value not yet counted. It is number {count}."
        ));
        walk.tree("tree", root).done(&counted).current(node);
        walk.stack("stack", stack.iter().map(|&node| root.values[node]));
        next = root.children[node][1];
    }
}
