impl Solution {
    pub fn moves_to_leave_track(leaps: Vec<i32>) -> Vec<i32> {
        let end = leaps.len();
        // The extra slot stands for every place past the track.
        let mut moves = vec![0; end + 1];
        for square in (0..end).rev() {
            let landing = end.min(square + leaps[square] as usize);
            moves[square] = 1 + moves[square + 1].min(moves[landing]);
        }
        moves.pop();
        moves
    }
}
