pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<i32> {
    // Sorted vectors stand in for the heaps, with the top first.
    let (mut low, mut high): (Vec<i32>, Vec<i32>) = (Vec::new(), Vec::new());
    let mut sums = Vec::new();
    walk.step("The max-heap low will hold the lowest third, and the min-heap high the rest. Each sum is the total of low.");
    walk.array("nums", nums);
    for (i, &num) in nums.iter().enumerate() {
        low.insert(low.partition_point(|&other| other > num), num);
        let largest = low.remove(0);
        high.insert(high.partition_point(|&other| other < largest), largest);
        let (seen, wanted) = (i + 1, (i + 1) / 3);
        let size = if low.len() < wanted {
            low.insert(0, high.remove(0));
            format!(
                "low should now hold {wanted} of {seen}, so the top of high, {}, moves to low.",
                low[0]
            )
        } else {
            format!("low holds {wanted} of {seen}, as it should.")
        };
        sums.push(low.iter().sum());
        walk.step(format!(
            "Push {num} on low, and move its top, {largest}, to high. {size}"
        ));
        walk.array("nums", nums).current(i).row("sums", &sums);
        walk.heap("low (max-heap)", &low);
        walk.heap("high (min-heap)", &high);
    }
    walk.step("After each item, low held exactly the lowest third, so every sum is known.");
    sums
}
