/// Walking to the tail for each node is allowed, so the longest list is left to an edge case.
pub fn plant(dice: &mut Dice, head: &mut Vec<i32>) {
    head.truncate(dice.pick(&[5000, 5000, 25000]));
}

pub fn walkthrough(walk: &mut Walk, head: &[i32]) -> Vec<i32> {
    let half = head.len().div_ceil(2);
    let (mut front, mut back) = (head[..half].to_vec(), head[half..].to_vec());
    walk.step(format!(
        "Find the middle, by counting or with fast and slow pointers. The front half ends at {}.",
        head[half - 1]
    ));
    walk.linked_list("list", head).pointer("middle", half - 1);
    walk.step("Cut the link after the middle. Now there are two lists.");
    walk.linked_list("front", &front);
    walk.linked_list("back", &back);
    back.reverse();
    walk.step("Reverse the back half, so that its last node comes first.");
    walk.linked_list("back", &back);
    for (i, &value) in back.iter().enumerate() {
        front.insert(2 * i + 1, value);
        walk.step(format!(
            "Take {value}, the first node of the back half, and insert it after {}.",
            head[i]
        ));
        walk.linked_list("front", &front).read(2 * i).current(2 * i + 1);
        walk.linked_list("back", &back[i + 1..]);
    }
    walk.step("The back half is empty, so every node is in its place.");
    front
}
