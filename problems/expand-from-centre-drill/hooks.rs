/// Sorts stretches downwards and upwards in turn, which makes wide valleys.
pub fn plant(dice: &mut Dice, heights: &mut [i32]) {
    if dice.one_in(4) {
        return;
    }
    for valley in heights.chunks_mut(dice.between(4, 12)) {
        let middle = valley.len() / 2;
        let (down, up) = valley.split_at_mut(middle);
        down.sort_by_key(|&height| -height);
        up.sort();
    }
}

pub fn walkthrough(walk: &mut Walk, heights: &[i32]) -> Vec<usize> {
    let mut radii = Vec::new();
    walk.step("Each position is the centre in turn. left and right start on it, and move outwards while both go uphill.");
    walk.array("heights", heights);
    for centre in 0..heights.len() {
        let (mut left, mut right) = (centre, centre);
        let reason = loop {
            if left == 0 || right + 1 == heights.len() {
                break format!(
                    "{} is at the end of the list",
                    if left == 0 { "left" } else { "right" }
                );
            }
            let sides = [
                ("left", heights[left], heights[left - 1]),
                ("right", heights[right], heights[right + 1]),
            ];
            if let Some((side, from, to)) =
                sides.iter().find(|(_, from, to)| to <= from)
            {
                break format!("on the {side}, {from} to {to} is not uphill");
            }
            (left, right) = (left - 1, right + 1);
            walk.step(format!(
                "Centre {centre}: both pointers go uphill, to the heights {} and {}.",
                heights[left], heights[right]
            ));
            walk.array("heights", heights)
                .current(centre)
                .pointer("left", left)
                .pointer("right", right);
        };
        radii.push(right - centre);
        walk.step(format!(
            "Centre {centre}: {reason}. Stop with radius {}.",
            right - centre
        ));
        walk.array("heights", heights)
            .current(centre)
            .pointer("left", left)
            .pointer("right", right);
        walk.items("radii", &radii);
    }
    walk.step("Every centre has grown as far as it can.");
    radii
}
