impl Solution {
    pub fn fewest_roofs(stalls: Vec<i32>, length: i32) -> i32 {
        let mut roofs = 0;
        let mut end = -1; // Nothing is covered yet.
        for stall in stalls {
            if stall > end {
                // The greedy choice: start as far right as possible.
                roofs += 1;
                end = stall + length;
            }
        }
        roofs
    }
}
