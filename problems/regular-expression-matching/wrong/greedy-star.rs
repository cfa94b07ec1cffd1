impl Solution {
    pub fn is_match(s: String, p: String) -> bool {
        let (mut letters, mut symbols) =
            (s.chars().peekable(), p.chars().peekable());
        while let Some(symbol) = symbols.next() {
            let fits = |&letter: &char| symbol == '.' || symbol == letter;
            if symbols.next_if_eq(&'*').is_some() {
                while letters.next_if(fits).is_some() {}
            } else if letters.next_if(fits).is_none() {
                return false;
            }
        }
        letters.next().is_none()
    }
}
