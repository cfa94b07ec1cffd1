#[derive(Default)]
struct MinStack {
    values: Vec<i32>,
    minimums: Vec<i32>,
}

impl MinStack {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, val: i32) {
        self.values.push(val);
        if self.minimums.last().is_none_or(|&least| val < least) {
            self.minimums.push(val);
        }
    }

    fn pop(&mut self) {
        if self.values.pop() == self.minimums.last().copied() {
            self.minimums.pop();
        }
    }

    fn top(&self) -> i32 {
        self.values[self.values.len() - 1]
    }

    fn get_min(&self) -> i32 {
        self.minimums.last().copied().unwrap_or(i32::MAX)
    }
}
