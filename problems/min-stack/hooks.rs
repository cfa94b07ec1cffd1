pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    let (mut values, mut minimums): (Vec<i32>, Vec<i32>) =
        (Vec::new(), Vec::new());
    let mut results = vec![Value::Null];
    walk.step("MinStack(): each value will be stored with the minimum of it and everything below it.");
    for call in &calls[1..] {
        let (least, mut result) = (minimums.last().copied(), None);
        let what = match call.name.as_str() {
            "push" => {
                let val: i32 = call.arg(0);
                values.push(val);
                minimums.push(val.min(least.unwrap_or(val)));
                match least {
                    None => format!(
                        "nothing is below it, so its minimum is {val} itself"
                    ),
                    Some(least) if val < least => format!(
                        "{val} is less than the minimum below it, {least}, so store {val} as its minimum"
                    ),
                    Some(least) => format!(
                        "{val} is not less than the minimum below it, so store {least} again"
                    ),
                }
            }
            "pop" => {
                values.pop();
                minimums.pop();
                match minimums.last() {
                    Some(least) => format!(
                        "remove the top pair. The new top already knows the minimum, {least}"
                    ),
                    None => {
                        "remove the top pair. The stack is now empty".to_owned()
                    }
                }
            }
            "top" => {
                result = values.last().copied();
                format!("read the value of the top pair, {}", show(&result))
            }
            _ => {
                result = least;
                format!(
                    "read the minimum of the top pair, {}. No search is needed",
                    show(&result)
                )
            }
        };
        walk.step(format!("{}: {what}.", show(call)));
        walk.stack("stack (value:minimum)", &values)
            .notes(&minimums)
            .read(result.map(|_| values.len() - 1));
        results.push(into_value(result));
    }
    results
}
