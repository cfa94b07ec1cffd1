impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let (s1, s2, s3) = (s1.as_bytes(), s2.as_bytes(), s3.as_bytes());
        if s1.len() + s2.len() != s3.len() {
            return false;
        }
        // fits[j]: can i letters of s1 and j of s2 build the start of s3?
        let mut fits = vec![false; s2.len() + 1];
        for i in 0..=s1.len() {
            for j in 0..=s2.len() {
                let from_s1 = i > 0 && fits[j] && s1[i - 1] == s3[i + j - 1];
                let from_s2 =
                    j > 0 && fits[j - 1] && s2[j - 1] == s3[i + j - 1];
                fits[j] = from_s1 || from_s2 || i + j == 0;
            }
        }
        fits[s2.len()]
    }
}
