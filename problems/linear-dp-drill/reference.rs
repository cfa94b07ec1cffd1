impl Solution {
    pub fn cheapest_paired_postage(postage: Vec<i32>, flat: i32) -> i32 {
        // cost[count] is the least for the first `count` parcels.
        let mut cost = vec![0; postage.len() + 1];
        cost[1] = postage[0];
        for count in 2..=postage.len() {
            cost[count] = (cost[count - 1] + postage[count - 1])
                .min(cost[count - 2] + flat);
        }
        cost[postage.len()]
    }
}
