impl Solution {
    pub fn kth_smallest(root: Option<Rc<RefCell<TreeNode>>>, k: i32) -> i32 {
        let mut heap = std::collections::BinaryHeap::new();
        let mut waiting = Vec::from_iter(root);
        while let Some(node) = waiting.pop() {
            let node = node.borrow();
            heap.push(node.val);
            waiting.extend(node.left.iter().chain(&node.right).cloned());
        }
        std::iter::from_fn(|| heap.pop()).nth(k as usize - 1).unwrap_or(-1)
    }
}
