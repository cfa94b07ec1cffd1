pub fn walkthrough(walk: &mut Walk, s: &str) -> usize {
    let (text, mut count) = (s.as_bytes(), 0);
    walk.step("Try each letter as a centre, and each gap between two. Every step outwards with matching ends is one more palindrome.");
    walk.array("s", s.chars());
    for centre in 0..2 * text.len() - 1 {
        let (left, right) = (centre / 2, centre.div_ceil(2));
        let outwards = (0..=left).rev().zip(right..text.len());
        let found: Vec<_> =
            outwards.take_while(|&(l, r)| text[l] == text[r]).collect();
        count += found.len();
        let name = match left == right {
            true => format!("Index {left}"),
            false => format!("The gap after index {left}"),
        };
        let Some(&(first, last)) = found.last() else {
            walk.step(format!(
                "{name} gives nothing: the letters beside it differ."
            ));
            continue;
        };
        let words =
            listed(found.iter().map(|&(l, r)| format!("\"{}\"", &s[l..=r])));
        let stop = if first > 0 && last + 1 < text.len() {
            "the letters differ"
        } else {
            "the string ends on one side"
        };
        walk.step(format!("{name} gives {words}. Then {stop}."));
        walk.array("s", s.chars()).window(first, last).current([left, right]);
        walk.var("count", count);
    }
    walk.step(
        "Every palindrome has exactly one centre, so each was counted once.",
    );
    count
}
