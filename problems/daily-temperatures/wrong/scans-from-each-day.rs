impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let wait = |day: usize| {
            let is_warmer = |&later: &i32| later > temperatures[day];
            temperatures[day..].iter().position(is_warmer).unwrap_or(0) as i32
        };
        (0..temperatures.len()).map(wait).collect()
    }
}
