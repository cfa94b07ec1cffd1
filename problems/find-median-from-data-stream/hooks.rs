pub fn is_legal(calls: &[Call]) -> bool {
    calls.get(1).is_none_or(|first| first.name == "addNum")
}

pub fn plant(_dice: &mut Dice, calls: &mut [Call]) {
    if let Some(first_added) =
        calls.iter().position(|call| call.name == "addNum")
    {
        calls.swap(1, first_added);
    }
}

pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    // Sorted vectors stand in for the heaps, with the top first.
    let (mut lower, mut upper): (Vec<i32>, Vec<i32>) = (Vec::new(), Vec::new());
    let mut results = Vec::new();
    for call in calls {
        let mut median = None;
        let what = match call.name.as_str() {
            "addNum" => add(call.arg(0), &mut lower, &mut upper),
            "findMedian" if lower.len() > upper.len() => {
                median = Some(f64::from(lower[0]));
                format!("the count is odd, so the median is the top of lower, {}.", lower[0])
            }
            "findMedian" => {
                let (low, high) = (lower[0], upper[0]);
                median = Some(f64::from(low + high) / 2.0);
                format!("the count is even, so average the tops: ({low} + {high}) / 2 = {}.", show(&median))
            }
            _ => "lower will hold the smaller half, and upper the larger half. The median is then at their tops.".to_owned(),
        };
        walk.step(format!("{}: {what}", show(call)));
        let top = median.map(|_| 0);
        walk.heap("lower (max-heap)", &lower).read(top);
        walk.heap("upper (min-heap)", &upper)
            .read(top.filter(|_| upper.len() == lower.len()));
        results.push(into_value(median));
    }
    results
}

fn add(num: i32, lower: &mut Vec<i32>, upper: &mut Vec<i32>) -> String {
    lower.insert(lower.partition_point(|&other| other > num), num);
    let largest = lower.remove(0);
    upper.insert(upper.partition_point(|&other| other < largest), largest);
    let moved =
        format!("push it on lower, then move lower's top, {largest}, to upper");
    if upper.len() <= lower.len() {
        return format!("{moved}. The halves are now equal in size.");
    }
    lower.insert(0, upper.remove(0));
    format!(
        "{moved}. Now upper is larger, so its top, {}, moves back.",
        lower[0]
    )
}
