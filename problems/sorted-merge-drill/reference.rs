impl Solution {
    pub fn only_in_one(a: Vec<i32>, b: Vec<i32>) -> Vec<i32> {
        let mut merged = Vec::new();
        let (mut i, mut j) = (0, 0);
        while i < a.len() && j < b.len() {
            if a[i] == b[j] {
                (i, j) = (i + 1, j + 1);
            } else if a[i] < b[j] {
                merged.push(a[i]);
                i += 1;
            } else {
                merged.push(b[j]);
                j += 1;
            }
        }
        // One list has run out. The rest of the other follows as it is.
        merged.extend(&a[i..]);
        merged.extend(&b[j..]);
        merged
    }
}
