impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        strings(n, 0, 0, String::new())
    }
}

fn strings(n: i32, opened: i32, closed: i32, path: String) -> Vec<String> {
    if opened + closed == 2 * n {
        return vec![path];
    }
    let mut found = Vec::new();
    if opened < n {
        found.extend(strings(n, opened + 1, closed, format!("{path}(")));
    } else if closed < opened {
        found.extend(strings(n, opened, closed + 1, format!("{path})")));
    }
    found
}
