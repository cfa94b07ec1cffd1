impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut best = 0;
        // Indexes of the bars whose rectangles have not ended yet.
        let mut rising: Vec<usize> = Vec::new();
        for i in 0..=heights.len() {
            // An extra bar of height 0 ends every rectangle.
            let height = heights.get(i).copied().unwrap_or(0);
            while let Some(&top) = rising.last() {
                if heights[top] < height {
                    break;
                }
                rising.pop();
                let left = rising.last().map_or(0, |below| below + 1);
                best = best.max(heights[top] * (i - left) as i32);
            }
            rising.push(i);
        }
        best
    }
}
