pub fn walkthrough(walk: &mut Walk, heights: &[i32], cuts: i32) -> i32 {
    // A sorted vector stands in for the heap, with the top first.
    let mut heap = heights.to_vec();
    heap.sort_unstable();
    heap.reverse();
    walk.step("Put the heights in a max-heap, which keeps the tallest on top. They are drawn in the order in which they would be popped.");
    walk.heap("heap", &heap);
    for cut in 1..=cuts {
        let tallest = heap.remove(0);
        let half = tallest / 2;
        let place = heap.partition_point(|&other| other > half);
        heap.insert(place, half);
        let top = if place == 0 {
            "It is still the tallest".to_owned()
        } else {
            format!("Now {} is on top", heap[0])
        };
        walk.step(format!(
            "Cut {cut}: pop {tallest}, halve it to {half}, and push that back. {top}."
        ));
        walk.heap("heap", &heap).current(place);
    }
    let sum = heap.iter().sum();
    walk.step(format!(
        "No cuts are left. The heights in the heap add up to {sum}."
    ));
    sum
}
