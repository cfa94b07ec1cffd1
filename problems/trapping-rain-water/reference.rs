impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let (mut left_max, mut right_max, mut water) = (0, 0, 0);
        while left < right {
            left_max = left_max.max(height[left]);
            right_max = right_max.max(height[right]);
            // The lower wall sets the level, whatever stands in between.
            if left_max < right_max {
                water += left_max - height[left];
                left += 1;
            } else {
                water += right_max - height[right];
                right -= 1;
            }
        }
        water
    }
}
