impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (s, p) = (s.as_bytes(), p.as_bytes());
        // matches[i][j] is for the first i letters and the first j symbols.
        let mut matches = vec![vec![false; p.len() + 1]; s.len() + 1];
        matches[0][0] = true;
        for i in 0..=s.len() {
            for j in 1..=p.len() {
                let is_star = p[j - 1] == b'*';
                let symbol = if is_star { p[j - 2] } else { p[j - 1] };
                let fits = i > 0 && (symbol == b'.' || symbol == s[i - 1]);
                matches[i][j] = if is_star {
                    // Take nothing, or take one letter and stay.
                    matches[i][j - 2] || (fits && matches[i - 1][j])
                } else {
                    fits && matches[i - 1][j - 1]
                };
            }
        }
        matches[s.len()][p.len()]
    }
}
