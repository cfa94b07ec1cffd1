impl Solution {
    pub fn longest_break_even(changes: Vec<i32>) -> i32 {
        let mut best = 0;
        for start in 0..changes.len() {
            let mut total = 0;
            for (length, change) in (1..).zip(&changes[start..]) {
                total += change;
                if total == 0 {
                    best = best.max(length);
                }
            }
        }
        best
    }
}
