impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        ways(s.as_bytes(), t.as_bytes())
    }
}

fn ways(s: &[u8], t: &[u8]) -> i32 {
    if s.is_empty() || t.is_empty() {
        return i32::from(t.is_empty());
    }
    let used = if s[0] == t[0] { ways(&s[1..], &t[1..]) } else { 0 };
    used + ways(&s[1..], t)
}
