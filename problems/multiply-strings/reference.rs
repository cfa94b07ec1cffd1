impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let mut product = vec![0; num1.len() + num2.len()];
        for (i, a) in num1.bytes().enumerate().rev() {
            for (j, b) in num2.bytes().enumerate().rev() {
                let total = (a - b'0') * (b - b'0') + product[i + j + 1];
                product[i + j + 1] = total % 10;
                product[i + j] += total / 10;
            }
        }
        // Skips the zeros in front, but keeps the last digit.
        let first = product.iter().position(|&digit| digit != 0);
        let start = first.unwrap_or(product.len() - 1);
        product[start..].iter().map(|digit| char::from(b'0' + digit)).collect()
    }
}
