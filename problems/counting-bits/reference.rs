impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        let mut ones = vec![0; n as usize + 1];
        for number in 1..ones.len() {
            // A number's digits are those of its half, and one more.
            ones[number] = ones[number >> 1] + (number & 1) as i32;
        }
        ones
    }
}
