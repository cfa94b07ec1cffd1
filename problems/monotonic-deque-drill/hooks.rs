/// A reach that spans the river makes one jump the answer, so most are cut short.
pub fn plant(dice: &mut Dice, tolls: &[i32], reach: &mut i32) {
    if !dice.one_in(5) {
        let most = if dice.one_in(2) { 4 } else { tolls.len() as i32 / 2 };
        *reach = dice.int(1, most);
    }
}

pub fn walkthrough(walk: &mut Walk, tolls: &[i32], reach: i32) -> i32 {
    let mut cost: Vec<i32> = Vec::new();
    let mut window = std::collections::VecDeque::<usize>::new();
    walk.step("cost[i] is the least total that gets you to stone i. The deque, window, holds the stones that are still worth jumping from, cheapest first.");
    walk.array("tolls", tolls);
    for (i, &toll) in tolls.iter().enumerate() {
        let front = window.front().copied();
        cost.push(toll + front.map_or(0, |j| cost[j]));
        let mut text = match front {
            Some(j) => format!(
                "Jump to stone {i} from the front, stone {j}: {} + {toll} = {}.",
                cost[j], cost[i]
            ),
            None => format!("Stone 0 costs only its toll, {toll}."),
        };
        let mut popped = Vec::new();
        while let Some(&j) = window.back().filter(|&&j| cost[j] >= cost[i]) {
            popped.push(format!("stone {j}"));
            window.pop_back();
        }
        if !popped.is_empty() {
            text += &format!(
                " Pop {} from the back: older, and no cheaper.",
                listed(&popped)
            );
        }
        window.push_back(i);
        text += &format!(" Push stone {i}.");
        if window[0] + reach as usize <= i {
            text += &format!(
                " Stone {} can reach no further, so drop it from the front.",
                window[0]
            );
            window.pop_front();
        }
        walk.step(text);
        walk.array("tolls", tolls).row("cost", &cost).read(front).current(i);
        walk.queue("window (stone:cost)", &window)
            .notes(window.iter().map(|&j| cost[j]));
    }
    let total = cost[tolls.len() - 1];
    walk.step(format!(
        "The last stone's cost, {total}, is the least total for the crossing."
    ));
    total
}
