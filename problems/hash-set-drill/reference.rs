use std::collections::HashSet;

impl Solution {
    pub fn count_newcomers(before: Vec<i32>, today: Vec<i32>) -> i32 {
        let mut seen: HashSet<i32> = before.into_iter().collect();
        let mut count = 0;
        for id in today {
            // insert looks first: it returns true only for a new item.
            if seen.insert(id) {
                count += 1;
            }
        }
        count
    }
}
