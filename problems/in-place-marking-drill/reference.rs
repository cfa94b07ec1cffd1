impl Solution {
    pub fn unused_seats(mut seats: Vec<i32>) -> Vec<i32> {
        for i in 0..seats.len() {
            // The size is the data, and the sign is the mark.
            let slot = seats[i].unsigned_abs() as usize - 1;
            seats[slot] = -seats[slot].abs();
        }
        let mut unused = Vec::new();
        for (i, &value) in seats.iter().enumerate() {
            if value > 0 {
                unused.push(i as i32 + 1);
            }
        }
        unused
    }
}
