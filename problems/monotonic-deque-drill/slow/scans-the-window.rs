impl Solution {
    pub fn cheapest_crossing(mut tolls: Vec<i32>, reach: i32) -> i32 {
        for i in 1..tolls.len() {
            let first = i.saturating_sub(reach as usize);
            tolls[i] += tolls[first..i].iter().copied().min().unwrap();
        }
        tolls[tolls.len() - 1]
    }
}
