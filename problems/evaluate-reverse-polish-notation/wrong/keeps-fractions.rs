impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut stack: Vec<f64> = Vec::new();
        for token in &tokens {
            let value = token.parse().unwrap_or_else(|_| {
                let right = stack.pop().unwrap_or(0.0);
                let left = stack.pop().unwrap_or(0.0);
                apply(token, left, right)
            });
            stack.push(value);
        }
        stack[0] as i32
    }
}

fn apply(operator: &str, left: f64, right: f64) -> f64 {
    match operator {
        "+" => left + right,
        "-" => left - right,
        "*" => left * right,
        _ => left / right,
    }
}
