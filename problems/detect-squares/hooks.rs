use std::collections::BTreeMap;

type Point = (i32, i32);

/// Random points almost never form a square, so this moves them to a small lattice.
pub fn plant(dice: &mut Dice, calls: &mut [Call]) {
    if dice.one_in(6) {
        return;
    }
    let last = dice.int(1, 1 + calls.len().isqrt() as i32 / 3);
    let any_step = dice.int(1, 1000 / last);
    let step = dice.pick(&[1, 2, any_step, 1000 / last]);
    let room = dice.pick(&[0, 3, 1000]).min(1000 - last * step);
    let origin = [dice.int(0, room), dice.int(0, room)];
    for call in &mut calls[1..] {
        let point = origin.map(|start| start + step * dice.int(0, last));
        call.args = vec![into_value(point.to_vec())];
    }
}

pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    let mut copies: BTreeMap<Point, i32> = BTreeMap::new();
    let mut results = vec![Value::Null];
    walk.step(
        "DetectSquares(): a hash map will count the copies of each point.",
    );
    for call in &calls[1..] {
        let point: Vec<i32> = call.arg(0);
        let (x, y) = (point[0], point[1]);
        if call.name == "add" {
            *copies.entry((x, y)).or_default() += 1;
            walk.step(format!(
                "{}: raise its count to {}.",
                show(call),
                copies[&(x, y)]
            ));
            walk.map("copies", &copies);
            results.push(Value::Null);
            continue;
        }
        walk.step(format!(
            "{}: try each stored point as the corner opposite ({x}, {y}).",
            show(call)
        ));
        let mut total = 0;
        for (&(px, py), &opposite) in &copies {
            let (width, height) = ((px - x).abs(), (py - y).abs());
            let what = if width != height {
                "These differ, so it is not on a diagonal.".to_owned()
            } else if width == 0 {
                "That square would have no area.".to_owned()
            } else {
                let [one, two] = [(x, py), (px, y)]
                    .map(|corner| copies.get(&corner).copied().unwrap_or(0));
                let ways = opposite * one * two;
                total += ways;
                format!(
                    "These are equal, so look up ({x}, {py}) and ({px}, {y}). Multiply the three counts: {opposite} * {one} * {two} = {ways}."
                )
            };
            walk.step(format!(
                "({px}, {py}) is {width} away in x and {height} in y. {what}"
            ));
            walk.var("total", total);
        }
        walk.step(format!("Every point has been tried, so return {total}."));
        results.push(into_value(total));
    }
    results
}
