impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        // The days with no warmer day yet. The coldest is on top.
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(&day) = waiting.last() {
                if temperatures[day] >= temperature {
                    break;
                }
                waits[day] = (today - day) as i32;
                waiting.pop();
            }
            waiting.push(today);
        }
        waits
    }
}
