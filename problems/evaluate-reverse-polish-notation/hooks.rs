const OPERATORS: [&str; 4] = ["+", "-", "*", "/"];

/// Applies a token to the stack. Gives `None`, and changes nothing, if it is not legal there.
fn apply(stack: &mut Vec<i32>, token: &str) -> Option<()> {
    if let Ok(number @ -200..=200) = token.parse::<i32>() {
        return (number.to_string() == token).then(|| stack.push(number));
    }
    let &[left, right] = stack.last_chunk()?;
    let result = match token {
        "+" => left.checked_add(right),
        "-" => left.checked_sub(right),
        "*" => left.checked_mul(right),
        "/" => left.checked_div(right),
        _ => None,
    }?;
    stack.truncate(stack.len() - 2);
    stack.push(result);
    Some(())
}

pub fn is_legal(tokens: &[String]) -> bool {
    let mut stack = Vec::new();
    tokens.iter().all(|token| apply(&mut stack, token).is_some())
        && stack.len() == 1
}

/// Random tokens are almost never an expression, so this builds one of the same length.
pub fn plant(dice: &mut Dice, tokens: &mut Vec<String>) {
    let mut numbers_left = tokens.len().div_ceil(2);
    let (least, most) = dice.pick(&[(1, 9), (-9, 9), (-30, 30), (-200, 200)]);
    let pushes_one_in = dice.between(2, 3);
    let mut stack = Vec::new();
    tokens.clear();
    while numbers_left > 0 || stack.len() > 1 {
        let is_number =
            numbers_left > 0 && (stack.len() < 2 || dice.one_in(pushes_one_in));
        let token = if is_number {
            numbers_left -= 1;
            dice.int(least, most).to_string()
        } else {
            dice.pick(&OPERATORS).to_owned()
        };
        if apply(&mut stack, &token).is_some() {
            tokens.push(token);
        }
    }
}

pub fn walkthrough(walk: &mut Walk, tokens: &[String]) -> i32 {
    let mut stack: Vec<i32> = Vec::new();
    for (i, token) in tokens.iter().enumerate() {
        let operands = stack
            .last_chunk()
            .copied()
            .filter(|_| OPERATORS.contains(&token.as_str()));
        apply(&mut stack, token);
        let top = stack[stack.len() - 1];
        walk.step(match operands {
            Some([left, right]) => {
                let rounding = if token == "/" && top * right != left { ", rounded towards zero" } else { "" };
                format!("Pop the right operand, {right}, and then the left one, {left}. Push {left} {token} {right} = {top}{rounding}.")
            }
            None => format!("{token} is a number. Push it, to wait for its operator."),
        });
        walk.array("tokens", tokens).pointer("i", i);
        walk.stack("stack", &stack).current(stack.len() - 1);
    }
    walk.step(format!(
        "Every token is used. The one value left, {}, is the answer.",
        stack[0]
    ));
    stack[0]
}
