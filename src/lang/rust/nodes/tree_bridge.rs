impl drill_kit::Linked for TreeNode {
    fn alone(val: i32) -> Self {
        TreeNode { val, left: None, right: None }
    }

    fn value(&self) -> i32 {
        self.val
    }

    fn links(&self) -> Vec<Option<drill_kit::Shared<Self>>> {
        vec![self.left.clone(), self.right.clone()]
    }

    fn link(&mut self, slot: usize, target: drill_kit::Shared<Self>) {
        *[&mut self.left, &mut self.right][slot] = Some(target);
    }
}
