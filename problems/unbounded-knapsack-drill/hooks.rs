/// The choice is hard only when several boxes fit, and each is worth about what it weighs.
pub fn plant(
    dice: &mut Dice,
    weights: &mut [i32],
    values: &mut [i32],
    capacity: &mut i32,
) {
    if dice.one_in(5) {
        return;
    }
    for (weight, value) in weights.iter_mut().zip(values) {
        *weight = dice.int(1 + *capacity / 10, 2 + *capacity / 2).min(200);
        *value = *weight * 4 + dice.int(-3, 3);
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    weights: &[i32],
    values: &[i32],
    capacity: i32,
) -> i32 {
    let capacity = capacity as usize;
    let mut best = vec![0; capacity + 1];
    walk.step("best[c] is the largest value within capacity c. With no kinds of box yet, every entry is 0.");
    walk.array("best", &best);
    for (&weight, &value) in weights.iter().zip(values) {
        let weight = weight as usize;
        if weight > capacity {
            walk.step(format!(
                "The kind of weight {weight} does not fit, so nothing changes."
            ));
        }
        for c in weight..=capacity {
            let (rest, old) = (c - weight, best[c]);
            let taken = best[rest] + value;
            let opening = if rest == 0 {
                format!(
                    "Add the kind of weight {weight} and value {value}, going upwards. "
                )
            } else {
                String::new()
            };
            let verdict = if taken > old { "beats" } else { "does not beat" };
            walk.step(format!("{opening}Capacity {c}: one box leaves {rest}, and best[{rest}] + {value} = {taken} {verdict} {old}."));
            best[c] = old.max(taken);
            walk.array("best", &best).read(rest).current(c);
        }
    }
    walk.step(format!("Every kind has been added, so best[{capacity}] is the answer. Going upwards let an entry build on one that already held the same kind."));
    walk.array("best", &best).chosen(capacity);
    best[capacity]
}
