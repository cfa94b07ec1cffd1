impl drill_kit::Linked for Node {
    fn alone(val: i32) -> Self {
        Node { val, neighbors: Vec::new() }
    }

    fn value(&self) -> i32 {
        self.val
    }

    fn links(&self) -> Vec<Option<drill_kit::Shared<Self>>> {
        self.neighbors.iter().cloned().map(Some).collect()
    }

    fn link(&mut self, _slot: usize, target: drill_kit::Shared<Self>) {
        self.neighbors.push(target);
    }
}
