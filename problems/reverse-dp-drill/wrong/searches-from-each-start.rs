impl Solution {
    pub fn moves_to_leave_track(leaps: Vec<i32>) -> Vec<i32> {
        (0..leaps.len()).map(|start| search(&leaps[start..])).collect()
    }
}

fn search(leaps: &[i32]) -> i32 {
    let mut moves = vec![i32::MAX; leaps.len() + 1];
    moves[0] = 0;
    for (square, &leap) in leaps.iter().enumerate() {
        for landing in [square + 1, leaps.len().min(square + leap as usize)] {
            moves[landing] = moves[landing].min(moves[square] + 1);
        }
    }
    moves[leaps.len()]
}
