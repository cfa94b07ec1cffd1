impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let text = s.to_lowercase();
        let kept = text.bytes().filter(|mark| mark.is_ascii_alphabetic());
        kept.clone().eq(kept.rev())
    }
}
