impl Solution {
    pub fn best_load(
        weights: Vec<i32>,
        values: Vec<i32>,
        capacity: i32,
    ) -> i32 {
        let capacity = capacity as usize;
        // best[c] is the largest value within capacity c.
        let mut best = vec![0; capacity + 1];
        for (weight, value) in weights.into_iter().zip(values) {
            let weight = weight as usize;
            // Upwards, so that best[c - weight] may already use this kind.
            for c in weight..=capacity {
                best[c] = best[c].max(best[c - weight] + value);
            }
        }
        best[capacity]
    }
}
