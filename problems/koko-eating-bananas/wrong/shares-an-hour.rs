impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let total: u64 = piles.iter().map(|&pile| pile as u64).sum();
        total.div_ceil(h as u64) as i32
    }
}
