impl Solution {
    pub fn trim_tallest_hedges(mut heights: Vec<i32>, cuts: i32) -> i32 {
        for _ in 0..cuts {
            if let Some(tallest) = heights.iter_mut().max() {
                *tallest /= 2;
            }
        }
        heights.iter().sum()
    }
}
