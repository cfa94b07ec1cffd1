impl Solution {
    pub fn generate_parenthesis(n: i32) -> Vec<String> {
        let mut found = Vec::new();
        extend(n, 0, 0, &mut String::new(), &mut found);
        found
    }
}

fn extend(
    n: i32,
    opened: i32,
    closed: i32,
    path: &mut String,
    found: &mut Vec<String>,
) {
    if closed == n {
        found.push(path.clone());
        return;
    }
    if opened < n {
        path.push('(');
        extend(n, opened + 1, closed, path, found);
        path.pop();
    }
    // A ')' needs an earlier '(' that is still open.
    if closed < opened {
        path.push(')');
        extend(n, opened, closed + 1, path, found);
        path.pop();
    }
}
