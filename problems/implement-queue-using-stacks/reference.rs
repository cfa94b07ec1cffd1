#[derive(Default)]
struct MyQueue {
    inbox: Vec<i32>,
    // The older items, with the oldest on top.
    outbox: Vec<i32>,
}

impl MyQueue {
    fn new() -> Self {
        Self::default()
    }

    fn push(&mut self, x: i32) {
        self.inbox.push(x);
    }

    fn pop(&mut self) -> i32 {
        let front = self.peek();
        self.outbox.pop();
        front
    }

    fn peek(&mut self) -> i32 {
        // Moving items any sooner would cover older ones.
        if self.outbox.is_empty() {
            while let Some(x) = self.inbox.pop() {
                self.outbox.push(x);
            }
        }
        *self.outbox.last().expect("the queue is not empty")
    }

    fn empty(&self) -> bool {
        self.inbox.is_empty() && self.outbox.is_empty()
    }
}
