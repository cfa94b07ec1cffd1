impl Solution {
    pub fn calculate_minimum_hp(dungeon: Vec<Vec<i32>>) -> i32 {
        let mut best: Vec<Option<(i32, i32)>> = vec![None; dungeon[0].len()];
        best[0] = Some((1, 0));
        for row in &dungeon {
            let mut left = None;
            for (above, room) in best.iter_mut().zip(row) {
                let enter = |(need, total): (i32, i32)| {
                    (need.max(1 - total - room), total + room)
                };
                left = left.map(enter);
                let routes = above.map(enter).into_iter().chain(left);
                *above = routes.min_by_key(|&(need, total)| (need, -total));
                left = *above;
            }
        }
        best[best.len() - 1].map_or(1, |(need, _)| need)
    }
}
