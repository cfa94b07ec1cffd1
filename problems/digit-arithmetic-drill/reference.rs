impl Solution {
    pub fn scale_up(base: i32, digits: Vec<i32>, factor: i32) -> Vec<i32> {
        let mut result = Vec::new();
        let (mut i, mut carry) = (0, 0);
        // Go on while there are digits or a carry.
        while i < digits.len() || carry > 0 {
            let digit = if i < digits.len() { digits[i] } else { 0 };
            let total = digit * factor + carry;
            result.push(total % base);
            carry = total / base;
            i += 1;
        }
        result
    }
}
