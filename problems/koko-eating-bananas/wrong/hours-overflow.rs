impl Solution {
    pub fn min_eating_speed(piles: Vec<i32>, h: i32) -> i32 {
        let (mut low, mut high) = (1, *piles.iter().max().unwrap());
        while low <= high {
            let speed = low + (high - low) / 2;
            let hours = piles.iter().map(|pile| (pile - 1) / speed + 1);
            if hours.fold(0, i32::wrapping_add) <= h {
                high = speed - 1;
            } else {
                low = speed + 1;
            }
        }
        low
    }
}
