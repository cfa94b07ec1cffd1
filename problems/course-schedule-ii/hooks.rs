pub fn is_right(
    _num_courses: i32,
    prerequisites: &[Vec<i32>],
    expected: &[i32],
    actual: &[i32],
) -> bool {
    // The expected answer holds each course once, or nothing when no order fits.
    let place: std::collections::HashMap<i32, usize> =
        actual.iter().copied().zip(0..).collect();
    actual.len() == expected.len()
        && expected.iter().all(|course| place.contains_key(course))
        && (expected.is_empty()
            || prerequisites
                .iter()
                .all(|pair| place[&pair[1]] < place[&pair[0]]))
}

/// Random pairs nearly always hold a cycle. These hold none, or one pair is turned round.
pub fn plant(
    dice: &mut Dice,
    &mut num_courses: &mut i32,
    prerequisites: &mut Vec<Vec<i32>>,
) {
    if prerequisites.is_empty() || dice.one_in(8) {
        return;
    }
    let mut rank: Vec<i32> = (0..num_courses).collect();
    dice.shuffle(&mut rank);
    for pair in prerequisites.iter_mut() {
        pair.sort_by_key(|&course| rank[course as usize]);
    }
    prerequisites.sort();
    prerequisites.dedup();
    if dice.one_in(2) {
        let at = dice.below(prerequisites.len());
        prerequisites[at].reverse();
    }
    dice.shuffle(prerequisites);
}

pub fn walkthrough(
    walk: &mut Walk,
    num_courses: i32,
    prerequisites: &[Vec<i32>],
) -> Vec<usize> {
    let count = num_courses as usize;
    let (mut unlocks, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
    for pair in prerequisites {
        unlocks[pair[1] as usize].push(pair[0] as usize);
        waiting[pair[0] as usize] += 1;
    }
    let mut order: Vec<usize> =
        (0..count).filter(|&course| waiting[course] == 0).collect();
    walk.step("Draw an edge from each course to those that need it. A course with in-degree 0 waits for nothing, so the order starts with those.");
    walk.graph("course", 0..count).edges(&unlocks).row("in-degree", &waiting);
    walk.items("order", &order);
    let mut next = 0;
    while let Some(&course) = order.get(next) {
        let before = order.len();
        for &later in &unlocks[course] {
            waiting[later] -= 1;
            order.extend((waiting[later] == 0).then_some(later));
        }
        let lower = format!(
            "Read {course}, and lower the in-degree of {}",
            listed(&unlocks[course])
        );
        walk.step(match &order[before..] {
            _ if unlocks[course].is_empty() => {
                format!("Read {course}. No course waits for it.")
            }
            [] => format!("{lower}. None reaches 0 yet."),
            freed => {
                format!(
                    "{lower}. That frees {}, to be added to the order.",
                    listed(freed)
                )
            }
        });
        let graph =
            walk.graph("course", 0..count).edges(&unlocks).done(&order[..next]);
        graph.read(&unlocks[course]).current(course).row("in-degree", &waiting);
        walk.items("order", &order).current(next);
        next += 1;
    }
    if order.len() < count {
        walk.step("Some courses never reached in-degree 0. Each waits for another of them, so there is a cycle, and no order.");
        return Vec::new();
    }
    walk.step("Every course is in the order, and each joined after all its prerequisites.");
    order
}
