impl Solution {
    pub fn valley_radii(heights: Vec<i32>) -> Vec<i32> {
        let n = heights.len();
        let rises = |from: usize, to: usize| heights[to] > heights[from];
        let mut radii = Vec::new();
        for centre in 0..n {
            let (mut left, mut right) = (centre, centre);
            while left > 0 && right + 1 < n {
                // After one failed step, nothing wider can work.
                if !(rises(left, left - 1) && rises(right, right + 1)) {
                    break;
                }
                left -= 1;
                right += 1;
            }
            radii.push((right - centre) as i32);
        }
        radii
    }
}
