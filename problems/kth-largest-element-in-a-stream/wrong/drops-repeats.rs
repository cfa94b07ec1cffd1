use std::collections::BTreeSet;

struct KthLargest {
    k: usize,
    largest: BTreeSet<i32>,
}

impl KthLargest {
    fn new(k: i32, nums: Vec<i32>) -> Self {
        KthLargest { k: k as usize, largest: BTreeSet::from_iter(nums) }
    }

    fn add(&mut self, val: i32) -> i32 {
        self.largest.insert(val);
        while self.largest.len() > self.k {
            self.largest.pop_first();
        }
        self.largest.first().copied().unwrap_or(val)
    }
}
