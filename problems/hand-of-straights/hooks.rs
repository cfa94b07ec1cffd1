/// Deals straights, which often overlap. Half the time, one card is then changed.
pub fn plant(dice: &mut Dice, hand: &mut Vec<i32>, group_size: &mut i32) {
    if hand.len() < 2 || dice.one_in(5) {
        return;
    }
    let longest = dice.pick(&[3, 5, hand.len()]).min(hand.len());
    let size = dice.between(2, longest) as i32;
    let groups = hand.len() as i32 / size;
    let spread = dice.pick(&[2, size, size * groups, 900_000_000]);
    let lowest = hand[0].min(1_000_000_000 - spread - size);
    hand.clear();
    for _ in 0..groups {
        let first = lowest + dice.int(0, spread);
        hand.extend(first..first + size);
    }
    dice.shuffle(hand);
    if dice.one_in(2) {
        hand[0] = dice.pick(hand) + dice.int(0, 1);
    }
    *group_size = size;
}

pub fn walkthrough(walk: &mut Walk, hand: &[i32], group_size: i32) -> bool {
    let mut sorted = hand.to_vec();
    sorted.sort_unstable();
    let mut counts = std::collections::BTreeMap::new();
    for &card in hand {
        *counts.entry(card).or_insert(0) += 1;
    }
    walk.step("Sort the cards, and count how many there are of each number.");
    walk.array("hand", &sorted);
    walk.map("counts", &counts);
    for (i, &first) in sorted.iter().enumerate() {
        let straight = first..first + group_size;
        let missing =
            straight.clone().find(|card| counts.get(card).unwrap_or(&0) == &0);
        walk.step(match missing {
            Some(card) if card == first => format!("Every {first} is already in a straight, so skip this card."),
            Some(card) => format!("{first} is the smallest card left, so it must start a straight. That needs {card}, and none is left."),
            None => {
                straight.clone().for_each(|card| *counts.entry(card).or_insert(0) -= 1);
                format!("{first} is the smallest card left, so it must start a straight. Take {}.", listed(straight))
            }
        });
        walk.array("hand", &sorted).current(i);
        walk.map("counts", &counts);
        if missing.is_some_and(|card| card != first) {
            return false;
        }
    }
    walk.step("Every count is 0, so every card is in a straight.");
    true
}
