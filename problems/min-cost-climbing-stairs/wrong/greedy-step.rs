impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut next, mut total) = (0, 0);
        while next + 1 < cost.len() {
            let (near, far) = (cost[next], cost[next + 1]);
            total += near.min(far);
            next += if near < far { 1 } else { 2 };
        }
        total
    }
}
