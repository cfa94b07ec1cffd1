use std::collections::BinaryHeap;

impl Solution {
    pub fn trim_tallest_hedges(heights: Vec<i32>, cuts: i32) -> i32 {
        // A BinaryHeap gives its largest item first.
        let mut heap = BinaryHeap::from(heights);
        for _ in 0..cuts {
            if let Some(tallest) = heap.pop() {
                heap.push(tallest / 2);
            }
        }
        heap.iter().sum()
    }
}
