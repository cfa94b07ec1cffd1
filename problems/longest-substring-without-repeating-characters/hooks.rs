pub fn walkthrough(walk: &mut Walk, s: &str) -> usize {
    let mut last_seen = std::collections::BTreeMap::new();
    let (mut left, mut longest) = (0, 0);
    for (right, letter) in s.chars().enumerate() {
        let previous = last_seen.insert(letter, right);
        walk.step(match previous {
            None => format!("'{letter}' is new, so the window grows."),
            Some(at) if at < left => format!(
                "'{letter}' was last seen at {at}, before the window. That is no repeat, so left stays."
            ),
            Some(at) => {
                left = at + 1;
                format!("'{letter}' is already in the window, at {at}. Move left past it, to {left}.")
            }
        });
        longest = longest.max(right + 1 - left);
        let text = walk.array("s", s.chars()).current(right).read(previous);
        text.window(left, right).pointer("left", left).pointer("right", right);
        walk.map("last seen", &last_seen);
        walk.var("length", right + 1 - left).var("longest", longest);
    }
    longest
}
