impl Solution {
    pub fn cheapest_assignment(cost: Vec<Vec<i32>>) -> i32 {
        Self::explore(&cost, 0, &mut vec![false; cost.len()])
    }

    fn explore(cost: &[Vec<i32>], worker: usize, used: &mut [bool]) -> i32 {
        // Base case: every place is filled.
        if worker == cost.len() {
            return 0;
        }
        let mut best = i32::MAX;
        for job in 0..cost.len() {
            if used[job] {
                continue;
            }
            // Choose, explore, undo.
            used[job] = true;
            let rest = Self::explore(cost, worker + 1, used);
            used[job] = false;
            best = best.min(cost[worker][job] + rest);
        }
        best
    }
}
