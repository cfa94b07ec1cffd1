impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        let fold = |word: &str| {
            word.bytes().fold(0, |total, letter| total + u32::from(letter))
        };
        s.len() == t.len() && fold(&s) == fold(&t)
    }
}
