/// Most drawn counts would move the whole source.
pub fn plant(dice: &mut Dice, source: &[i32], _pile: &[i32], k: &mut i32) {
    if !dice.one_in(4) {
        *k = dice.int(0, source.len() as i32);
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    source: &[i32],
    pile: &[i32],
    k: i32,
) -> Vec<i32> {
    let (mut current, mut previous) = (source, pile.to_vec());
    let front =
        |list: &[i32]| list.first().map_or("null".to_owned(), i32::to_string);
    walk.step("previous is the front of the pile, and current is the front of the source.");
    walk.linked_list("previous", &previous);
    walk.linked_list("current", current);
    for _ in 0..k {
        let Some((&card, rest)) = current.split_first() else { break };
        walk.step(format!("Save the node after {card} ({}), or it would be lost. Point {card} at previous ({}). Move both pointers on.", front(rest), front(&previous)));
        previous.insert(0, card);
        current = rest;
        walk.linked_list("previous", &previous).current(0);
        walk.linked_list("current", current);
    }
    let reason = if current.is_empty() {
        "The source is empty"
    } else {
        "No moves are left"
    };
    walk.step(format!("{reason}. Return previous, the front of the pile."));
    previous
}
