/// Uses a few more keys than fit, so that hits, misses and evictions are all common.
pub fn plant(dice: &mut Dice, calls: &mut [Call]) {
    if dice.one_in(4) {
        return;
    }
    let mut capacity: i64 = calls[0].arg(0);
    if capacity > calls.len() as i64 / 3 {
        capacity = dice.long(1, calls.len() as i64 / 3);
        calls[0].args[0] = Value::Int(capacity);
    }
    let last_key = capacity + dice.long(0, capacity);
    for call in &mut calls[1..] {
        call.args[0] = Value::Int(dice.long(0, last_key));
        if call.name == "put" && dice.one_in(2) {
            call.args[1] = Value::Int(dice.long(0, 99));
        }
    }
}

pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    let capacity = calls[0].arg::<i32>(0) as usize;
    // From the newest to the oldest.
    let mut list: Vec<(i32, i32)> = Vec::new();
    let mut results = vec![Value::Null];
    walk.step(format!("{}: a doubly linked list will hold key:value nodes, newest first. A hash map will lead from each key straight to its node.", show(&calls[0])));
    for call in &calls[1..] {
        let key: i32 = call.arg(0);
        let known = list
            .iter()
            .position(|node| node.0 == key)
            .map(|place| list.remove(place).1);
        let is_put = call.name == "put";
        let what = match (is_put, known) {
            (false, Some(value)) => format!("the map finds its node. Move it to the front, and return {value}"),
            (false, None) => "the map has no such key. Return -1, and leave the order alone".to_owned(),
            (true, Some(_)) => "the map finds its node, so no room is needed. Change its value, and move it to the front".to_owned(),
            (true, None) if list.len() == capacity => {
                let (oldest, _) = list.remove(capacity - 1);
                format!("a new key, and the cache is full. Key {oldest} is at the back, so remove it from the list and the map. Insert {key} at the front")
            }
            (true, None) => "a new key, and there is room. Insert its node at the front".to_owned(),
        };
        let value = if is_put { Some(call.arg(1)) } else { known };
        if let Some(value) = value {
            list.insert(0, (key, value));
        }
        walk.step(format!("{}: {what}.", show(call)));
        let nodes = list.iter().map(|(key, value)| format!("{key}:{value}"));
        walk.linked_list("newest to oldest", nodes).current(value.map(|_| 0));
        results.push(into_value((!is_put).then(|| known.unwrap_or(-1))));
    }
    results
}
