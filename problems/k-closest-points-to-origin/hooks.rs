fn squared(point: &[i32]) -> i32 {
    point[0] * point[0] + point[1] * point[1]
}

/// Every `k` that splits no tie, ascending.
fn cuts(points: &[Vec<i32>]) -> Vec<i32> {
    let mut sorted: Vec<_> = points.iter().map(|p| squared(p)).collect();
    sorted.sort_unstable();
    (1..=sorted.len())
        .filter(|&k| sorted.get(k) != sorted.get(k - 1))
        .map(|k| k as i32)
        .collect()
}

pub fn is_legal(points: &[Vec<i32>], k: i32) -> bool {
    cuts(points).contains(&k)
}

pub fn plant(dice: &mut Dice, points: &mut [Vec<i32>], k: &mut i32) {
    if points.len() > 1 && dice.one_in(3) {
        // A quarter turn gives another point at the same distance.
        let other = dice.between(1, points.len() - 1);
        points[0] = vec![-points[other][1], points[other][0]];
    }
    if points.len() > 1 && dice.one_in(6) {
        // Their squared distances differ by 1, which a 32-bit float cannot hold.
        let far = dice.int(5000, 10000);
        points[..2].clone_from_slice(&[vec![far, 1], vec![0, -far]]);
        dice.shuffle(points);
    }
    if points.len() > 1000 {
        // Sorted input would stall a quickselect with a fixed pivot.
        dice.shuffle(points);
    }
    let cuts = cuts(points);
    if !cuts.is_empty() && !cuts.contains(k) {
        *k = dice.pick(&cuts);
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    points: &[Vec<i32>],
    k: i32,
) -> Vec<Vec<i32>> {
    walk.step(format!("A max-heap will hold the closest points so far, at most k = {k}, with the farthest on top. Each is drawn as point:squared distance."));
    walk.items("points", points);
    let mut heap: Vec<&Vec<i32>> = Vec::new();
    for point in points {
        let distance = squared(point);
        heap.insert(heap.partition_point(|p| squared(p) > distance), point);
        let outcome = if heap.len() > k as usize {
            format!(
                "That is one too many, so pop the farthest, {}.",
                show(heap.remove(0))
            )
        } else {
            "There is room for it.".to_owned()
        };
        walk.step(format!("Push {}, whose squared distance is {} + {} = {distance}. {outcome}", show(point), point[0].pow(2), point[1].pow(2)));
        walk.heap("heap", &heap).notes(heap.iter().map(|p| Some(squared(p))));
    }
    walk.step("Every point has been tried, and no popped point is closer than one that stayed. The heap holds the answer.");
    heap.into_iter().cloned().collect()
}
