#[derive(Default)]
struct MinStack {
    // Each value, with the minimum of it and everything below it.
    pairs: Vec<(i32, i32)>,
}

impl MinStack {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, val: i32) {
        let least = self.pairs.last().map_or(val, |below| val.min(below.1));
        self.pairs.push((val, least));
    }

    fn pop(&mut self) {
        self.pairs.pop();
    }

    fn top(&self) -> i32 {
        self.pairs.last().expect("the stack is not empty").0
    }

    fn get_min(&self) -> i32 {
        self.pairs.last().expect("the stack is not empty").1
    }
}
