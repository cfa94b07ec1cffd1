impl Solution {
    pub fn visible_behind(heights: Vec<i32>) -> Vec<i32> {
        let mut counts = vec![0; heights.len()];
        for (i, count) in counts.iter_mut().enumerate() {
            let mut tallest = heights[i];
            for &height in heights[..i].iter().rev() {
                if height > tallest {
                    tallest = height;
                    *count += 1;
                }
            }
        }
        counts
    }
}
