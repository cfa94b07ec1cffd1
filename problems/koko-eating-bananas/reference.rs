impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low < high {
            let speed = low + (high - low) / 2;
            let mut hours = 0;
            for &pile in &piles {
                // Rounds up: the last few bananas take a whole hour.
                hours += i64::from((pile + speed - 1) / speed);
            }
            if hours <= i64::from(h) {
                high = speed;
            } else {
                low = speed + 1;
            }
        }
        low
    }
}
