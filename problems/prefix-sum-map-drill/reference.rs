use std::collections::HashMap;

impl Solution {
    pub fn longest_break_even(changes: Vec<i32>) -> i32 {
        // For each total, how many items were read when it first appeared.
        let mut first = HashMap::from([(0, 0)]);
        let (mut total, mut best) = (0, 0);
        for (end, change) in (1..).zip(changes) {
            total += change;
            // A new total is stored, and gives a run of length 0.
            let start = *first.entry(total).or_insert(end);
            best = best.max(end - start);
        }
        best
    }
}
