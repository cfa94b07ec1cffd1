impl Solution {
    pub fn partition(s: String) -> Vec<Vec<String>> {
        let mut found = Vec::new();
        extend(&s, 0, &mut Vec::new(), &mut found);
        found
    }
}

fn extend(
    s: &str,
    start: usize,
    pieces: &mut Vec<String>,
    found: &mut Vec<Vec<String>>,
) {
    if start == s.len() {
        found.push(pieces.clone());
        return;
    }
    for end in start..s.len() {
        let piece = &s[start..=end];
        if !is_palindrome(piece.as_bytes()) {
            // A longer piece may still be one.
            continue;
        }
        pieces.push(piece.to_owned());
        extend(s, end + 1, pieces, found);
        pieces.pop();
    }
}

fn is_palindrome(piece: &[u8]) -> bool {
    (0..piece.len() / 2).all(|i| piece[i] == piece[piece.len() - 1 - i])
}
