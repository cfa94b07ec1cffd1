impl Solution {
    pub fn check_valid_string(s: String) -> bool {
        // The fewest and the most brackets that can be open.
        let (mut low, mut high) = (0_i32, 0_i32);
        for symbol in s.chars() {
            low += if symbol == '(' { 1 } else { -1 };
            high += if symbol == ')' { -1 } else { 1 };
            if high < 0 {
                return false;
            }
            // A choice that closes too many has already failed.
            low = low.max(0);
        }
        low == 0
    }
}
