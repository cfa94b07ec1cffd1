/// A fixed pivot passes the well-known tests, so a long array comes in no order.
pub fn plant(dice: &mut Dice, nums: &mut [i32], _k: &mut i32) {
    if nums.len() > 1000 {
        dice.shuffle(nums);
    }
}

pub fn walkthrough(walk: &mut Walk, nums: &[i32], k: i32) -> i32 {
    walk.step(format!("A min-heap will hold the largest numbers so far, at most k = {k}. It is drawn in order, with the smallest on top."));
    walk.array("nums", nums);
    let mut heap = Vec::new();
    for (i, &num) in nums.iter().enumerate() {
        heap.insert(heap.partition_point(|&held| held < num), num);
        walk.step(if heap.len() > k as usize {
            format!(
                "Push {num}. That is one too many, so pop the smallest, {}.",
                heap.remove(0)
            )
        } else {
            format!("Push {num}. There is room for it.")
        });
        walk.array("nums", nums).current(i);
        walk.heap("heap", &heap);
    }
    walk.step(format!("The heap holds the {k} largest of all. The smallest of those is in place {k}, and it is on top: {}.", heap[0]));
    walk.heap("heap", &heap).chosen(0);
    heap[0]
}
