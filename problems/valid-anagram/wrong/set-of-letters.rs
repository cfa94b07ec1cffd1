use std::collections::BTreeSet;

impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        s.len() == t.len()
            && BTreeSet::from_iter(s.bytes()) == BTreeSet::from_iter(t.bytes())
    }
}
