impl Solution {
    pub fn count_newcomers(mut before: Vec<i32>, today: Vec<i32>) -> i32 {
        let mut count = 0;
        for id in today {
            if !before.contains(&id) {
                before.push(id);
                count += 1;
            }
        }
        count
    }
}
