impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let (a, b) = (a.as_bytes(), b.as_bytes());
        let (mut i, mut j, mut carry) = (a.len(), b.len(), 0);
        // Lowest digit first.
        let mut digits = Vec::new();
        while i > 0 || j > 0 || carry > 0 {
            let mut total = carry;
            if i > 0 {
                i -= 1;
                total += a[i] - b'0';
            }
            if j > 0 {
                j -= 1;
                total += b[j] - b'0';
            }
            digits.push(char::from(b'0' + total % 2));
            carry = total / 2;
        }
        digits.iter().rev().collect()
    }
}
