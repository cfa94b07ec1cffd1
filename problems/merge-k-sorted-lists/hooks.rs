/// Cuts down the number of lists, so that the O(nk) approaches pass in Python too.
pub fn plant(_dice: &mut Dice, lists: &mut Vec<Vec<i32>>) {
    let mut nodes = 0;
    let affordable = lists.iter().zip(1..).take_while(|(list, count)| {
        nodes += list.len();
        nodes * count <= 2_000_000
    });
    let count = affordable.count();
    lists.truncate(count);
}

pub fn walkthrough(walk: &mut Walk, lists: &[Vec<i32>]) -> Vec<i32> {
    let mut fronts = std::collections::BTreeSet::new();
    fronts.extend(
        lists
            .iter()
            .enumerate()
            .filter_map(|(list, values)| Some((*values.first()?, list, 0))),
    );
    let (mut merged, mut taken) = (Vec::new(), Vec::new());
    walk.step(
        "Each row is one list. Push the front of each list that is not empty into a min-heap.",
    );
    walk.table("lists", lists);
    walk.heap(
        "heap (value, list)",
        fronts.iter().map(|front| (front.0, front.1)),
    );
    while let Some((value, list, i)) = fronts.pop_first() {
        merged.push(value);
        if let Some(&next) = lists[list].get(i + 1) {
            fronts.insert((next, list, i + 1));
            walk.step(format!("Pop {value}, the smallest front, and append it. Push {next}, the new front of list {list}."));
        } else {
            walk.step(format!(
                "Pop {value} and append it. List {list} is finished, so push nothing."
            ));
        }
        walk.table("lists", lists)
            .done(&taken)
            .current((list, i))
            .read((list, i + 1));
        walk.heap(
            "heap (value, list)",
            fronts.iter().map(|front| (front.0, front.1)),
        );
        walk.items("merged", &merged);
        taken.push((list, i));
    }
    walk.step("The heap is empty, so every node is in the result.");
    merged
}
