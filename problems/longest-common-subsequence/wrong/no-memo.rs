impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        common(text1.as_bytes(), text2.as_bytes())
    }
}

fn common(first: &[u8], second: &[u8]) -> i32 {
    if first.is_empty() || second.is_empty() {
        0
    } else if first[0] == second[0] {
        1 + common(&first[1..], &second[1..])
    } else {
        common(&first[1..], second).max(common(first, &second[1..]))
    }
}
