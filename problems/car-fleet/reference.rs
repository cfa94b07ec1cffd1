impl Solution {
    pub fn car_fleet(target: i32, position: Vec<i32>, speed: Vec<i32>) -> i32 {
        let mut cars: Vec<_> = position.into_iter().zip(speed).collect();
        cars.sort_unstable();
        let mut fleets = 0;
        // When the fleet just ahead arrives.
        let mut slowest = 0.0;
        for (start, pace) in cars.into_iter().rev() {
            let time = f64::from(target - start) / f64::from(pace);
            if time > slowest {
                fleets += 1;
                slowest = time;
            }
        }
        fleets
    }
}
