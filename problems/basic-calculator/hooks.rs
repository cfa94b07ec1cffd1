/// Numbers, and the other characters one by one, each with its index. Spaces are left out.
fn tokens(s: &str) -> Vec<(usize, &str)> {
    let (mut found, mut start) = (Vec::new(), 0);
    for run in
        s.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
    {
        if run != b" " {
            found.push((start, &s[start..start + run.len()]));
        }
        start += run.len();
    }
    found
}

pub fn is_legal(s: &str) -> bool {
    checked_value(s).is_some()
}

fn checked_value(s: &str) -> Option<i32> {
    let (mut total, mut sign, mut stack) = (0_i32, 1, Vec::new());
    let (mut previous, mut after_operand) = ("(", false);
    for (_, token) in tokens(s) {
        let mut operand = None;
        match (token, after_operand) {
            ("+", true) => sign = 1,
            ("-", _) if after_operand || previous == "(" => sign = -1,
            ("(", false) => {
                stack.push((total, sign));
                (total, sign) = (0, 1);
            }
            (")", true) => {
                operand = Some(total);
                (total, sign) = stack.pop()?;
            }
            (_, false) if token == "0" || !token.starts_with('0') => {
                operand = Some(token.parse::<i32>().ok()?)
            }
            _ => return None,
        }
        total = total.checked_add(operand.unwrap_or(0).checked_mul(sign)?)?;
        (previous, after_operand) = (token, operand.is_some());
    }
    (after_operand && stack.is_empty()).then_some(total)
}

/// Random text is almost never an expression, so this builds one of the same length.
pub fn plant(dice: &mut Dice, s: &mut String) {
    let length = s.len().max(1);
    let most = dice.pick(&[9, 9, 30, 1200, i32::MAX / (length as i32 / 4 + 1)]);
    // Searching for each closing parenthesis is slow but right, and must have time to pass.
    let deepest = if length > 5000 { 6 } else { 40 };
    let (mut text, mut depth, mut misses) = (String::new(), 0, 0);
    while misses < 6 {
        let operators: &[&str] =
            if text.is_empty() { &["", "", "-"] } else { &["+", "-"] };
        let (mut term, mut open) = (vec![dice.pick(operators)], depth);
        while open < deepest && dice.one_in(3) {
            term.extend(["(", dice.pick(&["", "", "-"])]);
            open += 1;
        }
        let number = dice.int(0, most).to_string();
        term.push(&number);
        while open > 0 && dice.one_in(3) {
            term.push(")");
            open -= 1;
        }
        let term = term.join(dice.pick(&["", "", "", " "]));
        if text.len() + term.len() + open > length {
            misses += 1;
        } else {
            text += &term;
            depth = open;
        }
    }
    text += &")".repeat(depth);
    let spare = length - text.len();
    *s = " ".repeat(spare / 2) + text.as_str();
    *s += &" ".repeat(spare.div_ceil(2));
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> i32 {
    let (mut total, mut sign, mut number) = (0, 1, 0);
    let mut stack: Vec<(i32, i32)> = Vec::new();
    // A number shares a step with the token that ends it.
    let (mut read, mut first) = (String::new(), None);
    for (i, token) in tokens(s) {
        let value = total + sign * number;
        let sum = format!(
            "{total} {} {} = {value}",
            if sign > 0 { '+' } else { '-' },
            bracketed(number)
        );
        let text = match token {
            "+" | "-" => {
                (total, sign, number) =
                    (value, if token == "+" { 1 } else { -1 }, 0);
                format!(
                    "At '{token}', add the term so far to total: {sum}. The next term has sign {sign}."
                )
            }
            "(" => {
                stack.push((total, sign));
                (total, sign) = (0, 1);
                "'(' interrupts this sum. Push total and sign, and start a new sum.".to_owned()
            }
            ")" => {
                (total, sign) = stack.pop().unwrap_or_default();
                number = value;
                format!(
                    "')' ends the inner sum: {sum}. That becomes number. Pop total and sign, to go on outside."
                )
            }
            _ => {
                number = token.parse().unwrap_or_default();
                (read, first) =
                    (format!("Read the number {number}. "), Some(i));
                continue;
            }
        };
        walk.step(std::mem::take(&mut read) + &text);
        walk.array("s", s.chars()).window(first.take().unwrap_or(i), i);
        walk.stack("stack of (total, sign)", &stack);
        walk.var("total", total).var("sign", sign).var("number", number);
    }
    let value = total + sign * number;
    walk.step(format!("{read}The text has ended, so add the last term: {total} {} {} = {value}.", if sign > 0 { '+' } else { '-' }, bracketed(number)));
    value
}

fn bracketed(number: i32) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}
