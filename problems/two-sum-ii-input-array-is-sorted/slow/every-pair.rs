impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        for first in 0..numbers.len() {
            for second in first + 1..numbers.len() {
                if numbers[first] + numbers[second] == target {
                    return vec![first as i32 + 1, second as i32 + 1];
                }
            }
        }
        Vec::new()
    }
}
