pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    let k = calls[0].arg::<i32>(0) as usize;
    // A sorted vector stands in for the heap, with the top first.
    let mut largest: Vec<i32> = calls[0].arg(1);
    largest.sort_unstable();
    largest.drain(..largest.len().saturating_sub(k));
    walk.step(format!(
        "{}: put the numbers in a min-heap, and keep at most the {k} largest.",
        show(&calls[0])
    ));
    walk.heap("largest (min-heap)", &largest);
    let mut results = vec![Value::Null];
    for call in &calls[1..] {
        let val: i32 = call.arg(0);
        largest.insert(largest.partition_point(|&other| other < val), val);
        let what = if largest.len() > k {
            format!(
                "That is one too many, so pop the smallest, {}",
                largest.remove(0)
            )
        } else {
            format!("The heap has only now reached size {k}, so pop nothing")
        };
        walk.step(format!(
            "{}: push {val}. {what}. The top, {}, is the answer.",
            show(call),
            largest[0]
        ));
        walk.heap("largest (min-heap)", &largest).chosen(0);
        results.push(into_value(largest[0]));
    }
    results
}
