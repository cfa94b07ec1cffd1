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
    *inorder = tree.inorder().into_iter().map(|node| tree.values[node]).collect();
}
