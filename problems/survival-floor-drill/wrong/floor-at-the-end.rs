impl Solution {
    pub fn least_charge_for_trip(changes: Vec<i32>, reserve: i32) -> i32 {
        (reserve - changes.iter().sum::<i32>()).max(reserve)
    }
}
