impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        // The least paid before arriving at positions i - 2 and i - 1.
        let (mut two_back, mut one_back) = (0, 0);
        for i in 2..=cost.len() {
            let reach = (one_back + cost[i - 1]).min(two_back + cost[i - 2]);
            (two_back, one_back) = (one_back, reach);
        }
        one_back
    }
}
