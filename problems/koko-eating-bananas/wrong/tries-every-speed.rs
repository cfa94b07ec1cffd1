impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let hours = |speed: i32| -> i64 {
            piles.iter().map(|pile| i64::from((pile - 1) / speed + 1)).sum()
        };
        (1..i32::MAX).find(|&speed| hours(speed) <= i64::from(h)).unwrap()
    }
}
