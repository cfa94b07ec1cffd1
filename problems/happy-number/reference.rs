use std::collections::HashSet;

impl Solution {
    pub fn is_happy(mut n: i32) -> bool {
        let mut seen = HashSet::new();
        // insert gives false for a repeat, which means a cycle.
        while n != 1 && seen.insert(n) {
            n = next(n);
        }
        n == 1
    }
}

fn next(mut n: i32) -> i32 {
    let mut sum = 0;
    while n > 0 {
        let digit = n % 10;
        sum += digit * digit;
        n /= 10;
    }
    sum
}
