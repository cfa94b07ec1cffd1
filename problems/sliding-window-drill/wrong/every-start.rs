impl Solution {
    pub fn longest_hotel_stay(rates: Vec<i32>, budget: i32) -> i32 {
        let nights = |start: usize| {
            let mut total = 0;
            let affordable = rates[start..].iter().take_while(|&&rate| {
                total += rate;
                total <= budget
            });
            affordable.count() as i32
        };
        (0..rates.len()).map(nights).max().unwrap_or(0)
    }
}
