impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let mut most = 0;
        for right in 0..height.len() {
            for left in 0..right {
                most = most.max(
                    height[left].min(height[right]) * (right - left) as i32,
                );
            }
        }
        most
    }
}
