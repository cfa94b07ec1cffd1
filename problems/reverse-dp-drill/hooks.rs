pub fn walkthrough(walk: &mut Walk, leaps: &[i32]) -> Vec<i32> {
    let end = leaps.len();
    let mut moves = vec![0; end + 1];
    let cells: Vec<_> =
        leaps.iter().map(show).chain(["out".to_owned()]).collect();
    let known = |moves: &[i32], from: usize| -> Vec<_> {
        (0..=end).map(|i| (i >= from).then_some(moves[i])).collect()
    };
    walk.step("moves is the fewest moves to leave from each square. The base case: any place past the track needs 0.");
    walk.array("leaps", &cells).row("moves", known(&moves, end));
    for i in (0..end).rev() {
        let landing = end.min(i + leaps[i] as usize);
        let (step, leap) = (moves[i + 1], moves[landing]);
        moves[i] = 1 + step.min(leap);
        walk.step(format!("From square {i}, a step lands on a place that needs {step}, and a leap of {} on one that needs {leap}. So 1 + min({step}, {leap}) = {}.", leaps[i], moves[i]));
        walk.array("leaps", &cells)
            .row("moves", known(&moves, i))
            .read([i + 1, landing])
            .current(i);
    }
    walk.step(
        "Each square was filled after the squares that it reads, so the whole row is correct.",
    );
    moves.pop();
    moves
}
