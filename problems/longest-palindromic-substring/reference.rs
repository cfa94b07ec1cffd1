impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let text = s.as_bytes();
        let mut best = 0..0;
        for middle in 0..text.len() {
            // text[start..end] begins as the gap before this character,
            // then as the character.
            for mut end in [middle, middle + 1] {
                let mut start = middle;
                while start > 0
                    && end < text.len()
                    && text[start - 1] == text[end]
                {
                    start -= 1;
                    end += 1;
                }
                if end - start > best.len() {
                    best = start..end;
                }
            }
        }
        s[best].to_owned()
    }
}
