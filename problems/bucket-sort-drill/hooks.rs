pub fn walkthrough(walk: &mut Walk, ages: &[i32]) -> Vec<usize> {
    let mut buckets = std::collections::BTreeMap::<i32, Vec<usize>>::new();
    walk.step("There is an empty bucket for each age from 0 to 120. Only buckets that hold something are drawn.");
    walk.array("ages", ages);
    for (i, &age) in ages.iter().enumerate() {
        buckets.entry(age).or_default().push(i);
        walk.step(format!(
            "Person {i} is aged {age}, so {i} goes at the end of bucket {age}."
        ));
        walk.array("ages", ages).done(0..i).current(i);
        walk.map("buckets", &buckets);
    }
    let mut order = Vec::new();
    for (place, (age, bucket)) in buckets.iter().enumerate() {
        order.extend(bucket.iter().copied());
        let which = if place == 0 {
            "Now read the buckets from age 0 upwards. The first"
        } else {
            "The next"
        };
        walk.step(format!(
            "{which} that is not empty is bucket {age}. Add its people: {}.",
            listed(bucket)
        ));
        walk.items("order", &order);
    }
    walk.step("Every bucket is read. The people are in order, and no two ages were compared.");
    order
}
