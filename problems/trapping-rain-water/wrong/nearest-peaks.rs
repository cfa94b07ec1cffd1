impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let n = height.len();
        let (mut left, mut right) = (height.clone(), height.clone());
        for i in 1..n {
            if height[i - 1] >= height[i] {
                left[i] = left[i - 1];
            }
        }
        for i in (1..n).rev() {
            if height[i] >= height[i - 1] {
                right[i - 1] = right[i];
            }
        }
        (0..n).map(|i| left[i].min(right[i]) - height[i]).sum()
    }
}
