pub fn is_legal(num1: &str, num2: &str) -> bool {
    [num1, num2].iter().all(|num| *num == "0" || !num.starts_with('0'))
}

pub fn plant(dice: &mut Dice, num1: &mut String, num2: &mut String) {
    for num in [num1, num2] {
        if num.len() < 5 && dice.one_in(20) {
            *num = "0".to_owned();
        } else if num.starts_with('0') {
            num.replace_range(..1, &dice.int(1, 9).to_string());
        }
    }
}

pub fn walkthrough(walk: &mut Walk, num1: &str, num2: &str) -> String {
    let mut product = vec![0; num1.len() + num2.len()];
    walk.step(format!("The product has at most {} + {} digits. Digit i of num1 times digit j of num2 goes to index i + j + 1. Work from the right.", num1.len(), num2.len()));
    walk.array("product", &product);
    for (i, a) in num1.bytes().map(|byte| byte - b'0').enumerate().rev() {
        for (j, b) in num2.bytes().map(|byte| byte - b'0').enumerate().rev() {
            let (place, held) = (i + j + 1, product[i + j + 1]);
            let total = a * b + held;
            product[place] = total % 10;
            product[i + j] += total / 10;
            walk.step(format!("i = {i}, j = {j}: index {place} holds {held}, and {a} * {b} + {held} = {total}. Keep {} there, and add the carry {} to index {}.", total % 10, total / 10, i + j));
            walk.array("product", &product).current([i + j, place]);
        }
    }
    let first = product.iter().position(|&digit| digit != 0);
    let start = first.unwrap_or(product.len() - 1);
    walk.step("Every pair of digits has been added. Read the digits, without any extra zeros in front.");
    walk.array("product", &product).chosen(start..product.len());
    product[start..].iter().map(u8::to_string).collect()
}
