//! Whole-number arithmetic in a card's text, such as "2*n/3 - 1".

/// Terms that are added or taken away, each of factors that multiply or divide. A factor is a number
/// or a letter that `variable` knows. `None` for any other text, or a result beyond 64 bits.
pub fn evaluate(text: &str, variable: impl Fn(&str) -> Option<i64>) -> Option<i64> {
    let factor = |text: &str| variable(text.trim()).or_else(|| text.trim().parse().ok());
    let term = |text: &str| {
        operands(text, ['*', '/']).try_fold(1i64, |product, (operator, text)| match operator {
            '*' => product.checked_mul(factor(text)?),
            _ => product.checked_div(factor(text)?),
        })
    };
    let is_negative = text.starts_with('-');
    let mut terms = operands(text, ['+', '-']).skip(is_negative.into());
    terms.try_fold(0i64, |sum, (operator, text)| match operator {
        '+' => sum.checked_add(term(text)?),
        _ => sum.checked_sub(term(text)?),
    })
}

/// Each part of `text` with the operator before it. The first part gets the first operator.
fn operands(text: &str, operators: [char; 2]) -> impl Iterator<Item = (char, &str)> {
    let found = text.chars().filter(move |letter| operators.contains(letter));
    std::iter::once(operators[0]).chain(found).zip(text.split(operators))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn products_bind_more_tightly_than_sums() {
        let at_ten = |text| evaluate(text, |name| (name == "n").then_some(10));
        assert_eq!(["n", "2*n/3 - 1", "-n/3 + n*n"].map(at_ten), [10, 5, 97].map(Some));
        assert_eq!(["", "-", "null", "n/0", "2n", "n +", "(n)"].map(at_ten), [None; 7]);
    }
}
