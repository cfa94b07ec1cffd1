use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_interval(
        intervals: Vec<Vec<i32>>,
        queries: Vec<i32>,
    ) -> Vec<i32> {
        let mut intervals: Vec<(i32, i32)> =
            intervals.iter().map(|ends| (ends[0], ends[1])).collect();
        intervals.sort_unstable();
        // Each query with its position, where its answer belongs.
        let mut order: Vec<(i32, i32)> = queries.into_iter().zip(0..).collect();
        order.sort_unstable();
        let mut answers = vec![-1; order.len()];
        let mut heap = BinaryHeap::new();
        let mut next = 0;
        for &(query, i) in &order {
            while next < intervals.len() && intervals[next].0 <= query {
                let (left, right) = intervals[next];
                heap.push((Reverse(right - left + 1), right));
                next += 1;
            }
            // An interval that has ended is no use to later queries either.
            while heap.peek().is_some_and(|(_, right)| *right < query) {
                heap.pop();
            }
            if let Some(&(Reverse(size), _)) = heap.peek() {
                answers[i as usize] = size;
            }
        }
        answers
    }
}
