impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let base = if n < 0 { 1.0 / x } else { x };
        (0..n.unsigned_abs()).fold(1.0, |result, _| result * base)
    }
}
