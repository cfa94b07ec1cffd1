pub fn walkthrough(walk: &mut Walk, stones: &[i32]) -> i32 {
    let mut pile = stones.to_vec();
    pile.sort_unstable();
    walk.step("Put all the stones in a max-heap. It is drawn in the order in which it would give them back, with the heaviest on top.");
    walk.heap("heap", pile.iter().rev());
    while let [.., second, first] = pile[..] {
        pile.truncate(pile.len() - 2);
        let rest = first - second;
        if rest == 0 {
            walk.step(format!("Pop {first} and {second}. They are equal, so nothing goes back."));
            walk.heap("heap", pile.iter().rev());
        } else {
            let place = pile.partition_point(|&stone| stone < rest);
            pile.insert(place, rest);
            walk.step(format!("Pop {first} and {second}. Push {first} - {second} = {rest}, and the heap finds its place."));
            walk.heap("heap", pile.iter().rev())
                .current(pile.len() - 1 - place);
        }
    }
    walk.step(match pile.first() {
        Some(last) => format!(
            "Only one stone is left, so the answer is its weight, {last}."
        ),
        None => "No stone is left, so the answer is 0.".to_owned(),
    });
    pile.pop().unwrap_or(0)
}
