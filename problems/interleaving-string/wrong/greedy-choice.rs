impl Solution {
    pub fn is_interleave(s1: String, s2: String, s3: String) -> bool {
        let [mut first, mut second] = [s1, s2];
        for letter in s3.chars() {
            if first.starts_with(letter) {
                first.remove(0);
            } else if second.starts_with(letter) {
                second.remove(0);
            } else {
                return false;
            }
        }
        first.is_empty() && second.is_empty()
    }
}
