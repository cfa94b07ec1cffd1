impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        // The readings of the prefixes that end two digits back and one
        // digit back.
        let (mut earlier, mut ways) = (0, 1);
        let mut previous = 0;
        for digit in s.bytes().map(|byte| byte - b'0') {
            let as_single = if digit != 0 { ways } else { 0 };
            let as_pair = if (10..=26).contains(&(previous * 10 + digit)) {
                earlier
            } else {
                0
            };
            (earlier, ways) = (ways, as_single + as_pair);
            previous = digit;
        }
        ways
    }
}
