impl Solution {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        hand.sort_unstable();
        hand.chunks(group_size as usize).all(|group| {
            group.iter().copied().eq(group[0]..group[0] + group_size)
        })
    }
}
