impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut result: i32 = 0;
        while x != 0 {
            // A tenth digit is at most 2, so only the * 10 can overflow.
            if result.abs() > i32::MAX / 10 {
                return 0;
            }
            // The remainder has the sign of x.
            result = result * 10 + x % 10;
            x /= 10;
        }
        result
    }
}
