impl Solution {
    pub fn least_charge_for_trip(changes: Vec<i32>, reserve: i32) -> i32 {
        let mut need = reserve;
        for change in changes.iter().rev() {
            // However large a top-up is, the rover must reach it with its
            // reserve.
            need = (need - change).max(reserve);
        }
        need
    }
}
