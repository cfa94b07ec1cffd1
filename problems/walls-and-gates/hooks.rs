pub fn is_legal(rooms: &[Vec<i32>]) -> bool {
    rooms.iter().flatten().all(|&cell| cell <= 0 || cell == i32::MAX)
}

/// Large plans get many walls, so that a DFS that rewrites rooms is slow but passes.
pub fn plant(dice: &mut Dice, rooms: &mut [Vec<i32>]) {
    let cells = rooms.len() * rooms[0].len();
    let wall_tenths = if cells > 900 { 5 } else { dice.below(5) };
    let gate_rarity = dice.pick(&[4, 10, 40]);
    for cell in rooms.iter_mut().flatten() {
        let open = if dice.one_in(gate_rarity) { 0 } else { i32::MAX };
        *cell = if dice.below(10) < wall_tenths { -1 } else { open };
    }
    if !dice.one_in(8) {
        let (r, c) = (dice.below(rooms.len()), dice.below(rooms[0].len()));
        rooms[r][c] = 0;
    }
}

pub fn walkthrough(walk: &mut Walk, rooms: &[Vec<i32>]) -> Vec<Vec<i32>> {
    let (mut rooms, rows, columns) =
        (rooms.to_vec(), rooms.len(), rooms[0].len());
    let cells = (0..rows).flat_map(|r| (0..columns).map(move |c| (r, c)));
    let mut queue: std::collections::VecDeque<_> =
        cells.filter(|&(r, c)| rooms[r][c] == 0).collect();
    walk.step("Here # is a wall, and ∞ is a room with no distance yet. Every gate starts in the queue, at distance 0.");
    walk.table("rooms", &rooms).replacing(i32::MAX, "∞").replacing(-1, "#");
    walk.queue("queue", &queue);
    while let Some((r, c)) = queue.pop_front() {
        let distance = rooms[r][c];
        let mut found = neighbours(&rooms, (r, c));
        found.retain(|&(r, c)| rooms[r][c] == i32::MAX);
        found.iter().for_each(|&(r, c)| rooms[r][c] = distance + 1);
        queue.extend(&found);
        walk.step(match found.len() {
            0 => format!("Take ({r}, {c}), at distance {distance}. No room beside it is still empty."),
            _ => format!("Take ({r}, {c}), at distance {distance}. Write {} in each empty room beside it, and add that room to the queue.", distance + 1),
        });
        walk.table("rooms", &rooms)
            .replacing(i32::MAX, "∞")
            .replacing(-1, "#")
            .current((r, c))
            .read(&found);
        walk.queue("queue", &queue);
    }
    walk.step("The queue is empty. Cells left it in order of distance, so each value is the smallest possible. Any ∞ that is left cannot reach a gate.");
    rooms
}
