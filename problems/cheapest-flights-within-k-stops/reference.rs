impl Solution {
    pub fn find_cheapest_price(
        n: i32,
        flights: Vec<Vec<i32>>,
        src: i32,
        dst: i32,
        k: i32,
    ) -> i32 {
        let mut cost = vec![i32::MAX; n as usize];
        cost[src as usize] = 0;
        for _ in 0..=k {
            // Reading the old prices lets a round add only one flight.
            let before = cost.clone();
            for flight in &flights {
                let (from, to) = (flight[0] as usize, flight[1] as usize);
                if before[from] != i32::MAX {
                    cost[to] = cost[to].min(before[from] + flight[2]);
                }
            }
        }
        match cost[dst as usize] {
            i32::MAX => -1,
            lowest => lowest,
        }
    }
}
