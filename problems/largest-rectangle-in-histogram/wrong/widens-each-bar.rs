impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut best = 0;
        for (i, &height) in heights.iter().enumerate() {
            let fits = |other: &&i32| **other >= height;
            let before = heights[..i].iter().rev().take_while(fits).count();
            let after = heights[i..].iter().take_while(fits).count();
            best = best.max(height * (before + after) as i32);
        }
        best
    }
}
