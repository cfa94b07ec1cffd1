impl drill_kit::Linked for ListNode {
    fn alone(val: i32) -> Self {
        ListNode { val, next: None }
    }

    fn value(&self) -> i32 {
        self.val
    }

    fn links(&self) -> Vec<Option<drill_kit::Shared<Self>>> {
        vec![self.next.clone()]
    }

    fn link(&mut self, _slot: usize, target: drill_kit::Shared<Self>) {
        self.next = Some(target);
    }
}
