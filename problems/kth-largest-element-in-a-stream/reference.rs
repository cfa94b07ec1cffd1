use std::cmp::Reverse;
use std::collections::BinaryHeap;

struct KthLargest {
    k: usize,
    // The k largest numbers, with the smallest of them on top.
    largest: BinaryHeap<Reverse<i32>>,
}

impl KthLargest {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        let mut stream = Self { k: k as usize, largest: BinaryHeap::new() };
        for num in nums {
            stream.add(num);
        }
        stream
    }

    fn add(&mut self, val: i32) -> i32 {
        self.largest.push(Reverse(val));
        if self.largest.len() > self.k {
            self.largest.pop();
        }
        self.largest.peek().expect("k is at least 1").0
    }
}
