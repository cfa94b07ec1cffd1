impl Solution {
    pub fn smallest_product(a: Vec<i32>, b: Vec<i32>) -> i64 {
        // Widen before the multiplication, not after it.
        let product = |i: usize| i64::from(a[i]) * i64::from(b[i]);
        // Start from a real value, so that no sentinel is needed.
        let mut best = product(0);
        for i in 1..a.len() {
            best = best.min(product(i));
        }
        best
    }
}
