use std::collections::VecDeque;

impl Solution {
    pub fn heaviest_level(root: Option<Rc<RefCell<TreeNode>>>) -> i32 {
        let mut queue = VecDeque::from_iter(root);
        let (mut best, mut best_depth, mut depth) = (i32::MIN, 0, 0);
        while !queue.is_empty() {
            let mut total = 0;
            // The length is read once, while the queue holds one level.
            for _ in 0..queue.len() {
                let node = queue.pop_front().unwrap();
                let node = node.borrow();
                total += node.val;
                queue.extend(node.left.clone());
                queue.extend(node.right.clone());
            }
            if total > best {
                best = total;
                best_depth = depth;
            }
            depth += 1;
        }
        best_depth
    }
}
