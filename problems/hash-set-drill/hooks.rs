pub fn walkthrough(walk: &mut Walk, before: &[i32], today: &[i32]) -> usize {
    let mut seen: std::collections::BTreeSet<i32> =
        before.iter().copied().collect();
    let mut new = Vec::new();
    walk.step(
        "The hash set, seen, starts with the ids of the earlier visitors.",
    );
    walk.array("today", today);
    walk.set("seen", &seen);
    walk.var("count", 0);
    for (i, &id) in today.iter().enumerate() {
        walk.step(if seen.insert(id) {
            new.push(i);
            format!("{id} is not in the set, so it is a newcomer. Count it, and add it.")
        } else if before.contains(&id) {
            format!("{id} is in the set: it is an earlier visitor. Do not count it.")
        } else {
            format!("{id} is in the set: it was added earlier today. Do not count it again.")
        });
        walk.array("today", today).chosen(&new).current(i);
        walk.set("seen", &seen);
        walk.var("count", new.len());
    }
    walk.step("Every visit is read, and each newcomer was counted at the first visit only.");
    walk.array("today", today).chosen(&new);
    new.len()
}
