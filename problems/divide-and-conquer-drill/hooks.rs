pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> usize {
    walk.step("Split until a part has one item or none. Such a part is sorted, and has no inversions. Then merge the parts, and count.");
    walk.array("nums", nums);
    let mut count = 0;
    sort(walk, &mut nums.to_vec(), &mut count);
    walk.step(format!("The whole list is merged. Each inversion was counted once, in the merge that brought its two items together. The total is {count}."));
    count
}

fn sort(walk: &mut Walk, nums: &mut [i32], count: &mut usize) {
    if nums.len() <= 1 {
        return;
    }
    let mid = nums.len() / 2;
    let (mut left, mut right) = (nums[..mid].to_vec(), nums[mid..].to_vec());
    sort(walk, &mut left, count);
    sort(walk, &mut right, count);
    let (mut i, mut j) = (0, 0);
    let mut opening = format!("Merge {} and {}. ", show(&left), show(&right));
    let mut merged = Vec::new();
    while i < left.len() && j < right.len() {
        let (x, y, waiting) = (left[i], right[j], left.len() - i);
        let from_left = x <= y;
        let action = if from_left {
            format!(
                "Take {x} from left. It is not greater than {y}, so add nothing."
            )
        } else {
            *count += waiting;
            format!(
                "Take {y} from right. It is less than {}, still waiting in left, so add {waiting}.",
                listed(&left[i..])
            )
        };
        merged.push(x.min(y));
        let (next_i, next_j) = if from_left { (i + 1, j) } else { (i, j + 1) };
        let mut ending = String::new();
        if next_i == left.len() || next_j == right.len() {
            merged.extend(left[next_i..].iter().chain(&right[next_j..]));
            ending = format!(" The rest follows, giving {}.", show(&merged));
        }
        walk.step(format!("{}{action}{ending}", std::mem::take(&mut opening)));
        walk.items("left", &left)
            .done(0..i)
            .read(i..if from_left { i } else { left.len() })
            .current(from_left.then_some(i));
        walk.items("right", &right)
            .done(0..j)
            .current((!from_left).then_some(j));
        walk.items("merged", &merged);
        walk.var("count", *count);
        (i, j) = (next_i, next_j);
    }
    nums.copy_from_slice(&merged);
}
