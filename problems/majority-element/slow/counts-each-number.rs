impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        for &num in &nums {
            let count: u32 = nums
                .iter()
                .map(|&n| u32::from(n == num))
                .fold(0, u32::wrapping_add);
            if count as usize > nums.len() / 2 {
                return num;
            }
        }
        0
    }
}
