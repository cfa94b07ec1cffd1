/// Random pairs nearly always hold a cycle. These hold none, or gain one pair that closes one.
pub fn plant(
    dice: &mut Dice,
    &mut num_courses: &mut i32,
    prerequisites: &mut Vec<Vec<i32>>,
) {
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
        let chain =
            std::iter::successors(Some(start), |&course| next[course as usize]);
        let closing = vec![chain.last().unwrap_or(start), start];
        prerequisites.truncate(4999);
        prerequisites.insert(dice.between(0, prerequisites.len()), closing);
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    num_courses: i32,
    prerequisites: &[Vec<i32>],
) -> bool {
    let count = num_courses as usize;
    let (mut unlocks, mut waiting) = (vec![Vec::new(); count], vec![0; count]);
    for pair in prerequisites {
        unlocks[pair[1] as usize].push(pair[0] as usize);
        waiting[pair[0] as usize] += 1;
    }
    let mut ready: Vec<usize> =
        (0..count).filter(|&course| waiting[course] == 0).collect();
    let mut taken = Vec::new();
    walk.step("Draw an edge from each course to those that need it. A course's in-degree counts the courses that it still waits for; at 0 it is ready.");
    walk.graph("course", 0..count).edges(&unlocks).row("in-degree", &waiting);
    walk.stack("ready", &ready);
    while let Some(course) = ready.pop() {
        let before = ready.len();
        for &next in &unlocks[course] {
            waiting[next] -= 1;
            ready.extend((waiting[next] == 0).then_some(next));
        }
        let lower = format!(
            "Take {course}, and lower the in-degree of {}",
            listed(&unlocks[course])
        );
        walk.step(match &ready[before..] {
            _ if unlocks[course].is_empty() => {
                format!("Take {course}. No course waits for it.")
            }
            [] => format!("{lower}. None reaches 0 yet."),
            freed => format!("{lower}. That makes {} ready.", listed(freed)),
        });
        let graph = walk.graph("course", 0..count).edges(&unlocks).done(&taken);
        graph.read(&unlocks[course]).current(course).row("in-degree", &waiting);
        walk.stack("ready", &ready);
        taken.push(course);
    }
    walk.step(match count - taken.len() {
        0 => format!("Every course is taken, in the topological order {}: there is no cycle.", show(&taken)),
        _ => "Nothing is ready, yet courses are left. Each waits for another of them, so there is a cycle.".to_owned(),
    });
    taken.len() == count
}
