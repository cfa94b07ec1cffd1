impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let mut counts = [0; 128];
        for letter in s.bytes() {
            counts[usize::from(letter)] += 1;
        }
        let length: i32 = counts.iter().map(|count| count / 2 * 2).sum();
        // One letter without a partner can stand in the middle.
        let has_spare = length < s.len() as i32;
        length + i32::from(has_spare)
    }
}
