pub fn walkthrough(walk: &mut Walk, scores: &[i32]) -> i32 {
    let (mut record, mut best) = (scores[0], scores[1] - scores[0]);
    walk.step(format!(
        "record is the highest score so far. It starts as the first score, {record}."
    ));
    walk.array("scores", scores).current(0);
    for (i, &score) in scores.iter().enumerate().skip(1) {
        let margin = score - record;
        let update = if margin > 0 {
            "Only now does the record change"
        } else {
            "The record stays"
        };
        walk.step(format!(
            "The margin is {score} minus the record {record}, which is {margin}. {update}."
        ));
        walk.array("scores", scores)
            .read(scores.iter().position(|&old| old == record))
            .current(i);
        (record, best) = (record.max(score), best.max(margin));
        walk.var("record", record).var("best", best);
    }
    walk.step(format!(
        "Every margin has been measured, and the largest is {best}."
    ));
    best
}
