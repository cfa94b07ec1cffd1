pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> usize {
    let mut tails: Vec<i32> = Vec::new();
    walk.step("For each length, tails holds the smallest value that ends an increasing subsequence of that length. A smaller tail is easier to extend.");
    walk.array("nums", nums);
    for (i, &item) in nums.iter().enumerate() {
        let place = tails.partition_point(|&tail| tail < item);
        let length = place + 1;
        if let Some(tail) = tails.get_mut(place) {
            walk.step(format!("Binary search finds {tail}, the first tail that is at least {item}. Replace it, because a subsequence of length {length} can end in {item}."));
            *tail = item;
        } else {
            walk.step(format!("No tail is {item} or more, so append it. It ends the first subsequence of length {length}."));
            tails.push(item);
        }
        walk.array("nums", nums).current(i);
        walk.array("tails, by length", &tails)
            .column_labels(1..=tails.len())
            .current(place);
    }
    walk.step(format!("The greatest length that has a tail is {}. The tails themselves need not form a subsequence.", tails.len()));
    tails.len()
}
