/// Drawn items are often equal, and equal items hide a wrong order.
pub fn plant(dice: &mut Dice, calls: &mut [Call]) {
    if !dice.one_in(4) {
        for call in calls.iter_mut().filter(|call| call.name == "push") {
            call.args = vec![Value::Int(dice.long(1, 9))];
        }
    }
}

pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    let (mut inbox, mut outbox): (Vec<i32>, Vec<i32>) =
        (Vec::new(), Vec::new());
    let mut results = vec![Value::Null];
    walk.step("MyQueue(): new items will go on inbox. Items will leave from outbox, which keeps the oldest on top.");
    for call in &calls[1..] {
        let (result, what) = match call.name.as_str() {
            "push" => {
                inbox.push(call.arg(0));
                (Value::Null, "push it on inbox".to_owned())
            }
            "empty" => {
                let is_empty = inbox.is_empty() && outbox.is_empty();
                let why = if is_empty {
                    "both stacks are empty"
                } else {
                    "one of the stacks still holds an item"
                };
                (Value::Bool(is_empty), format!("{why}, so return {is_empty}"))
            }
            name => {
                let why = if outbox.is_empty() {
                    outbox.extend(inbox.drain(..).rev());
                    "outbox is empty, so move all of inbox to it. That brings the oldest item to the top"
                } else {
                    "outbox already has the oldest item on top, so move nothing"
                };
                let front = outbox[outbox.len() - 1];
                let verb = if name == "pop" {
                    outbox.pop();
                    "Pop"
                } else {
                    "Read"
                };
                (into_value(front), format!("{why}. {verb} it: {front}"))
            }
        };
        walk.step(format!("{}: {what}.", show(call)));
        walk.stack("inbox", &inbox);
        walk.stack("outbox", &outbox);
        results.push(result);
    }
    results
}
