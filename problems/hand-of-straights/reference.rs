use std::collections::HashMap;

impl Solution {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        let mut counts: HashMap<i32, i32> = HashMap::new();
        for &card in &hand {
            *counts.entry(card).or_default() += 1;
        }
        hand.sort_unstable();
        for &first in &hand {
            if counts[&first] == 0 {
                continue;
            }
            // The smallest card left must start a straight.
            for card in first..first + group_size {
                match counts.get_mut(&card) {
                    Some(count) if *count > 0 => *count -= 1,
                    _ => return false,
                }
            }
        }
        true
    }
}
