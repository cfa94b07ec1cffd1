impl Solution {
    pub fn longest_hotel_stay(rates: Vec<i32>, budget: i32) -> i32 {
        let (mut left, mut total, mut longest) = (0, 0, 0);
        for (right, &rate) in rates.iter().enumerate() {
            total += rate;
            // This may empty the window, whose total of 0 always fits.
            while total > budget {
                total -= rates[left];
                left += 1;
            }
            longest = longest.max(right + 1 - left);
        }
        longest as i32
    }
}
