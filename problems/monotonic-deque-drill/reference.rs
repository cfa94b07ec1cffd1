use std::collections::VecDeque;

impl Solution {
    pub fn cheapest_crossing(tolls: Vec<i32>, reach: i32) -> i32 {
        let (n, reach) = (tolls.len(), reach as usize);
        let mut cost = vec![0; n];
        // Indexes whose costs rise, so the minimum is at the front.
        let mut window: VecDeque<usize> = VecDeque::new();
        for i in 0..n {
            cost[i] = tolls[i] + window.front().map_or(0, |&j| cost[j]);
            // An older stone that is no cheaper is never needed again.
            while window.back().is_some_and(|&j| cost[j] >= cost[i]) {
                window.pop_back();
            }
            window.push_back(i);
            // Drop the front if it cannot reach stone i + 1.
            if window[0] + reach <= i {
                window.pop_front();
            }
        }
        cost[n - 1]
    }
}
