use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Default)]
struct MedianFinder {
    // The smaller half, which also holds the middle number when the count
    // is odd.
    lower: BinaryHeap<i32>,
    upper: BinaryHeap<Reverse<i32>>,
}

impl MedianFinder {
    fn new() -> Self {
        Self::default()
    }

    fn add_num(&mut self, num: i32) {
        // Only the largest of the smaller half crosses over, so the halves
        // never overlap.
        self.lower.push(num);
        self.upper.extend(self.lower.pop().map(Reverse));
        if self.upper.len() > self.lower.len() {
            self.lower.extend(self.upper.pop().map(|Reverse(least)| least));
        }
    }

    fn find_median(&self) -> f64 {
        let low = *self.lower.peek().expect("a number has been added");
        match self.upper.peek() {
            Some(Reverse(high)) if self.upper.len() == self.lower.len() => {
                f64::from(low + high) / 2.0
            }
            _ => f64::from(low),
        }
    }
}
