impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        // ways[j] counts the ways to spell the first j letters of t.
        let mut ways = vec![0_i32; t.len() + 1];
        ways[0] = 1;
        for letter in s.bytes() {
            // Right to left, so that ways[j] has not used this letter yet.
            for (j, wanted) in t.bytes().enumerate().rev() {
                if letter == wanted {
                    // Only counts that the answer does not use can wrap.
                    ways[j + 1] = ways[j + 1].wrapping_add(ways[j]);
                }
            }
        }
        ways[t.len()]
    }
}
