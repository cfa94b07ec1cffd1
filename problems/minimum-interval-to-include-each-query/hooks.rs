/// Moves half the queries onto an end of an interval, or just beside it.
pub fn plant(dice: &mut Dice, intervals: &[Vec<i32>], queries: &mut Vec<i32>) {
    if dice.one_in(4) {
        return;
    }
    for query in queries.iter_mut() {
        if dice.one_in(2) {
            let end = intervals[dice.below(intervals.len())][dice.below(2)];
            *query = (end + dice.int(-1, 1)).clamp(1, 10_000_000);
        }
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    intervals: &[Vec<i32>],
    queries: &[i32],
) -> Vec<i32> {
    let mut sorted = intervals.to_vec();
    sorted.sort();
    let mut order: Vec<usize> = (0..queries.len()).collect();
    order.sort_by_key(|&i| queries[i]);
    walk.step(format!(
        "Sort the intervals by their left end, and take the queries from small to large: {}. The heap holds (size, right) for intervals that have started.",
        listed(order.iter().map(|&i| queries[i]))
    ));
    walk.intervals("intervals", &sorted);
    let mut answers = vec![None; queries.len()];
    // Kept sorted, so that it is drawn in the order of popping.
    let mut heap: Vec<(i32, i32)> = Vec::new();
    let mut waiting = &sorted[..];
    for i in order {
        let query = queries[i];
        let started;
        (started, waiting) =
            waiting.split_at(waiting.partition_point(|it| it[0] <= query));
        if !started.is_empty() {
            heap.extend(started.iter().map(|it| (it[1] - it[0] + 1, it[1])));
            heap.sort_unstable();
            walk.step(format!(
                "Query {query}: push what has started by now, {}.",
                listed(started)
            ));
            walk.heap("heap", &heap);
        }
        while let Some(&(_, right)) = heap.first().filter(|top| top.1 < query) {
            heap.remove(0);
            walk.step(format!("Query {query}: the top ended at {right}, so it covers neither this query nor a later one. Pop it."));
            walk.heap("heap", &heap);
        }
        answers[i] = Some(heap.first().map_or(-1, |top| top.0));
        walk.step(match heap.first() {
            Some((size, right)) => format!("Query {query}: the top goes on to {right}, so it covers the query. Its size, {size}, is the smallest."),
            None => format!("Query {query}: the heap is empty, so nothing covers it. Its answer is -1."),
        });
        walk.heap("heap", &heap);
        walk.array("queries", queries).row("answers", &answers).current(i);
    }
    answers.into_iter().flatten().collect()
}
