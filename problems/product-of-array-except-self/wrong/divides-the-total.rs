impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let others = nums.iter().fold(1, |total: i32, &num| match num {
            0 => total,
            _ => total.wrapping_mul(num),
        });
        let total = if nums.contains(&0) { 0 } else { others };
        nums.iter().map(|&num| total.checked_div(num).unwrap_or(0)).collect()
    }
}
