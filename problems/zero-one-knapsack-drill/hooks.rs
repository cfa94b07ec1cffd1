/// The choice is hard only when some items fit but not all, so share the capacity among them.
pub fn plant(
    dice: &mut Dice,
    weights: &mut [i32],
    _values: &mut [i32],
    capacity: &mut i32,
) {
    if !dice.one_in(5) {
        let heaviest = (*capacity * 3 / weights.len() as i32).clamp(2, 200);
        weights.fill_with(|| dice.int(1, heaviest));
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
    walk.step(
        "best[c] is the largest value within capacity c. With no items yet, every entry is 0.",
    );
    walk.array("best", &best);
    for (&weight, &value) in weights.iter().zip(values) {
        let (weight, before) = (weight as usize, best.clone());
        if weight > capacity {
            walk.step(format!(
                "The item of weight {weight} does not fit, so nothing changes."
            ));
        }
        for c in (weight..=capacity).rev() {
            let rest = c - weight;
            let (skip, take) = (best[c], best[rest] + value);
            let opening = if c == capacity {
                format!(
                    "Add the item of weight {weight} and value {value}, going downwards. "
                )
            } else {
                String::new()
            };
            walk.step(format!("{opening}Capacity {c}: skip it for {skip}, or take it for best[{rest}] + {value} = {take}."));
            best[c] = skip.max(take);
            walk.array("before this item", &before)
                .read([rest, c])
                .row("best", &best)
                .current(c);
        }
    }
    walk.step(format!("Every item has been added, so best[{capacity}] is the answer. One row is enough: going downwards, each entry that was read was still as before the item."));
    walk.array("best", &best).chosen(capacity);
    best[capacity]
}
