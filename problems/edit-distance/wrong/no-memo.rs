impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        edits(word1.as_bytes(), word2.as_bytes())
    }
}

fn edits(a: &[u8], b: &[u8]) -> i32 {
    if a.is_empty() || b.is_empty() {
        return (a.len() + b.len()) as i32;
    }
    let both = edits(&a[1..], &b[1..]);
    if a[0] == b[0] {
        return both;
    }
    1 + both.min(edits(&a[1..], b)).min(edits(a, &b[1..]))
}
