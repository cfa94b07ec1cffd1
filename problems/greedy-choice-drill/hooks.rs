/// A random length often covers everything. Use the distance between two stalls that are near.
pub fn plant(dice: &mut Dice, stalls: &mut [i32], length: &mut i32) {
    if stalls.len() > 1 && !dice.one_in(5) {
        let first = dice.below(stalls.len() - 1);
        let last = (first + dice.between(1, 3)).min(stalls.len() - 1);
        *length = (stalls[last] - stalls[first] - dice.int(0, 1)).max(0);
    }
}

pub fn walkthrough(walk: &mut Walk, stalls: &[i32], length: i32) -> usize {
    let (mut roofs, mut first) = (Vec::<[i32; 2]>::new(), 0);
    walk.step("Read the stalls from left to right. There is no roof yet.");
    walk.array("stalls", stalls);
    for (i, &stall) in stalls.iter().enumerate() {
        match roofs.last() {
            Some(&[_, end]) if stall <= end => walk.step(format!(
                "The last roof ends at {end}, so it covers the stall at {stall} too."
            )),
            _ => {
                walk.step(format!("The stall at {stall} is not covered. Start a roof exactly there, since starting earlier gains nothing. It ends at {stall} + {length} = {}.", stall + length));
                roofs.push([stall, stall + length]);
                first = i;
            }
        }
        walk.array("stalls", stalls).window(first, i).current(i);
        walk.intervals("roofs", &roofs);
    }
    walk.step("Every stall is covered. No roof could cover two of the stalls where roofs start, so fewer roofs are impossible.");
    roofs.len()
}
