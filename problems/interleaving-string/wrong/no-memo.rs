impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        s1.len() + s2.len() == s3.len()
            && fits(s1.as_bytes(), s2.as_bytes(), s3.as_bytes())
    }
}

fn fits(s1: &[u8], s2: &[u8], s3: &[u8]) -> bool {
    s3.is_empty()
        || (s1.first() == s3.first() && fits(&s1[1..], s2, &s3[1..]))
        || (s2.first() == s3.first() && fits(s1, &s2[1..], &s3[1..]))
}
