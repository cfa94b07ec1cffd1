impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let n = height.len();
        let (mut left, mut right) = (vec![0; n], vec![0; n]);
        for i in 1..n {
            left[i] = left[i - 1].max(height[i - 1]);
            right[n - 1 - i] = right[n - i].max(height[n - i]);
        }
        (1..n - 1).map(|i| left[i].min(right[i]) - height[i]).sum()
    }
}
