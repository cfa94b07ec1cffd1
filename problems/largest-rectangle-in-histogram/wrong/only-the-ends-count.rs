impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let (mut left, mut end, mut best) = (0, heights.len(), 0);
        while left < end {
            let height = heights[left].min(heights[end - 1]);
            best = best.max(height * (end - left) as i32);
            if heights[left] < heights[end - 1] {
                left += 1;
            } else {
                end -= 1;
            }
        }
        best
    }
}
