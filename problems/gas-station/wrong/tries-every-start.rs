impl Solution {
    pub fn can_complete_circuit(gas: Vec<i32>, cost: Vec<i32>) -> i32 {
        let works = |&start: &usize| {
            let mut tank = 0;
            (start..gas.len()).chain(0..start).all(|i| {
                tank += gas[i] - cost[i];
                tank >= 0
            })
        };
        (0..gas.len()).find(works).map_or(-1, |start| start as i32)
    }
}
