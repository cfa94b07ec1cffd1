impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let tallest = |bars: &[i32]| bars.iter().copied().fold(0, i32::max);
        let mut water = 0;
        for i in 0..height.len() {
            let left = tallest(&height[..=i]);
            let right = tallest(&height[i..]);
            water += left.min(right) - height[i];
        }
        water
    }
}
