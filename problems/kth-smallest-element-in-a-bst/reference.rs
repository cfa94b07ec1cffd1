impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let (mut next, mut waiting, mut visited) = (root, Vec::new(), 0);
        loop {
            // A node waits until everything smaller, on its left, has been
            // counted.
            while let Some(node) = next {
                next = node.borrow().left.clone();
                waiting.push(node);
            }
            let Some(node) = waiting.pop() else { return -1 };
            visited += 1;
            if visited == k {
                return node.borrow().val;
            }
            next = node.borrow().right.clone();
        }
    }
}
