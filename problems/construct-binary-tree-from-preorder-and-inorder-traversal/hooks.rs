/// The lists fit one tree exactly when a stack can turn the one into the other.
pub fn is_legal(preorder: &[i32], inorder: &[i32]) -> bool {
    let (mut stack, mut wanted) = (Vec::new(), inorder.iter().peekable());
    for value in preorder {
        stack.push(value);
        while wanted.next_if(|next| stack.last() == Some(next)).is_some() {
            stack.pop();
        }
    }
    stack.is_empty()
}

pub fn plant(dice: &mut Dice, preorder: &mut [i32], inorder: &mut Vec<i32>) {
    let mut tree = Tree::random(dice, preorder.len());
    for (node, &value) in tree.preorder().into_iter().zip(&*preorder) {
        tree.values[node] = value;
    }
    *inorder =
        tree.inorder().into_iter().map(|node| tree.values[node]).collect();
}

pub fn walkthrough(walk: &mut Walk, preorder: &[i32], inorder: &[i32]) -> Tree {
    let mut tree = Tree::default();
    walk.step("A subtree is one range of each list, shown by a bracket. Its root is first in preorder. In inorder, that root stands between its left and right subtrees.");
    // Each subtree still to build: its start in `inorder`, its size, and its parent and side.
    let mut waiting = vec![(0, inorder.len(), None::<(usize, usize)>)];
    while let Some((start, size, place)) = waiting.pop() {
        let value = preorder[tree.values.len()];
        let node = tree.add(value);
        let middle =
            inorder.iter().position(|&other| other == value).unwrap_or(start);
        let (left, right) =
            (&inorder[start..middle], &inorder[middle + 1..start + size]);
        let role = place.map_or("the root".to_owned(), |(parent, side)| {
            tree.children[parent][side] = Some(node);
            format!(
                "the {} child of {}",
                ["left", "right"][side],
                tree.values[parent]
            )
        });
        walk.step(match size {
            1 => format!("{value} is {role}. It is alone in its range, so it is a leaf."),
            _ => format!("{value} is first in its range of preorder, so it is {role}. inorder puts {} on its left, and {} on its right.", listed(left), listed(right)),
        });
        walk.array("preorder", preorder)
            .window(node, node + size - 1)
            .current(node);
        walk.array("inorder", inorder)
            .window(start, start + size - 1)
            .current(middle);
        walk.tree("tree", &tree).current(node);
        waiting.push((middle + 1, right.len(), Some((node, 1))));
        waiting.push((start, left.len(), Some((node, 0))));
        waiting.retain(|subtree| subtree.1 > 0);
    }
    walk.step("Every value has become a node, so the tree is complete.");
    tree
}
