/// Random pairs nearly always hold a cycle. These hold none, or gain one pair that closes one.
pub fn plant(dice: &mut Dice, &mut num_courses: &mut i32, prerequisites: &mut Vec<Vec<i32>>) {
    if dice.one_in(8) {
        return;
    }
    let mut rank: Vec<i32> = (0..num_courses).collect();
    dice.shuffle(&mut rank);
    for pair in prerequisites.iter_mut() {
        if pair[0] == pair[1] {
            pair[1] = dice.int(0, num_courses - 1);
        }
        pair.sort_by_key(|&course| rank[course as usize]);
    }
    prerequisites.retain(|pair| pair[0] != pair[1]);
    prerequisites.sort();
    prerequisites.dedup();
    dice.shuffle(prerequisites);

    if !prerequisites.is_empty() && dice.one_in(2) {
        let mut next = vec![None; rank.len()];
        for pair in prerequisites.iter() {
            next[pair[0] as usize] = Some(pair[1]);
        }
        let start = dice.pick(prerequisites)[0];
        let chain = std::iter::successors(Some(start), |&course| next[course as usize]);
        let closing = vec![chain.last().unwrap_or(start), start];
        prerequisites.truncate(4999);
        prerequisites.insert(dice.between(0, prerequisites.len()), closing);
    }
}
