impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let mut shared = vec![0; s.len() + 1];
        let mut best = "";
        for (index, letter) in s.bytes().enumerate() {
            for (place, other) in s.bytes().rev().enumerate().rev() {
                let length =
                    if letter == other { shared[place] + 1 } else { 0 };
                shared[place + 1] = length;
                if length > best.len() {
                    best = &s[index + 1 - length..=index];
                }
            }
        }
        best.to_owned()
    }
}
