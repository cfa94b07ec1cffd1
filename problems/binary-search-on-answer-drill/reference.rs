impl Solution {
    pub fn longest_piece(ropes: Vec<i32>, count: i32) -> i32 {
        let fits = |length: i32| {
            let pieces = ropes.iter().map(|rope| i64::from(rope / length));
            pieces.sum::<i64>() >= i64::from(count)
        };
        // The answer is always from low to high.
        let mut low = 0;
        let mut high = ropes.iter().copied().max().unwrap_or(0);
        while low < high {
            // Round up, so that low = mid always makes progress.
            let mid = low + (high - low + 1) / 2;
            if fits(mid) {
                low = mid;
            } else {
                high = mid - 1;
            }
        }
        low
    }
}
