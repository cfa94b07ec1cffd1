impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let kept =
            s.bytes().collect::<std::collections::BTreeSet<u8>>().into_iter();
        let kept = kept.rev().max_by_key(|&kept| {
            s.bytes().filter(|&other| other == kept).count()
        });
        let mut stops = vec![-1];
        stops.extend(
            (0..)
                .zip(s.bytes())
                .filter(|&(_, other)| Some(other) != kept)
                .map(|(at, _)| at),
        );
        stops.push(s.len() as i32);
        let lengths = stops
            .windows(k as usize + 2)
            .map(|run| run[run.len() - 1] - run[0] - 1);
        lengths.max().unwrap_or(s.len() as i32)
    }
}
