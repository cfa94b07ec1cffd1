pub fn walkthrough(
    walk: &mut Walk,
    base: i32,
    digits: &[i32],
    factor: i32,
) -> Vec<i32> {
    let (mut result, mut carry) = (Vec::new(), 0);
    walk.step(
        "The lowest digit is on the left. Start there, with a carry of 0.",
    );
    walk.array("digits", digits);
    while result.len() < digits.len() || carry > 0 {
        let i = result.len();
        let total = digits.get(i).unwrap_or(&0) * factor + carry;
        let sum = match digits.get(i) {
            Some(digit) => format!("{digit} * {factor} + {carry} = {total}."),
            None => {
                format!("No digit is left, but the carry is still {carry}.")
            }
        };
        result.push(total % base);
        carry = total / base;
        walk.step(format!(
            "{sum} Divide by {base}: write the remainder {}, and carry {carry}.",
            result[i]
        ));
        walk.array("digits", digits).read(i).row("result", &result).current(i);
        walk.var("carry", carry);
    }
    walk.step("No digit and no carry is left, so the product is complete.");
    result
}
