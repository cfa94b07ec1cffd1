impl Solution {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        while let Some(&first) = hand.iter().min() {
            for card in first..first + group_size {
                match hand.iter().position(|&other| other == card) {
                    Some(place) => hand.swap_remove(place),
                    None => return false,
                };
            }
        }
        true
    }
}
