use std::collections::BTreeMap;

/// Scanning a key's versions is slow but right, so a long input changes keys this often.
const CALLS_PER_KEY: usize = 150;

/// Gives a few keys several versions each, and asks about times near them.
pub fn plant(dice: &mut Dice, calls: &mut [Call]) {
    if calls.len() <= 2000 && dice.one_in(3) {
        return;
    }
    let (keys, mut times) = (dice.between(1, 3), Vec::new());
    for (i, call) in calls.iter_mut().enumerate().skip(1) {
        let letter = dice.pick(&["a", "b", "c"][..keys]);
        call.args[0] = Value::Str(format!("{letter}{}", i / CALLS_PER_KEY));
        if call.name == "set" {
            times.push(call.arg::<i64>(2));
            if !dice.one_in(4) {
                call.args[1] = Value::Str(format!("v{}", dice.below(100)));
            }
        } else if !times.is_empty() {
            let near = dice
                .pick(&times[times.len().saturating_sub(CALLS_PER_KEY / 2)..]);
            call.args[1] =
                Value::Int((near + dice.long(-1, 1)).clamp(1, 10_000_000));
        }
    }
}

pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    let mut history: BTreeMap<String, Vec<(i32, String)>> = BTreeMap::new();
    let mut results = vec![Value::Null];
    walk.step(
        "TimeMap(): a hash map will give each key its own list of versions.",
    );
    for call in &calls[1..] {
        let key: String = call.arg(0);
        let versions = history.entry(key.clone()).or_default();
        if call.name == "set" {
            versions.push((call.arg(2), call.arg(1)));
            walk.step(format!(
                "{}: append it. Times only rise, so the list stays sorted.",
                show(call)
            ));
            draw(walk, &key, versions, Some(versions.len() - 1));
            results.push(Value::Null);
            continue;
        }
        let timestamp: i32 = call.arg(1);
        let (mut low, mut high) = (0, versions.len());
        let mut lead =
            format!("{}: search from low = 0 to high = {high}. ", show(call));
        while low < high {
            let mid = (low + high) / 2;
            let time = versions[mid].0;
            let verdict = if time <= timestamp {
                low = mid + 1;
                format!("is at most {timestamp}, so low = {low}")
            } else {
                high = mid;
                format!("is after {timestamp}, so high = {high}")
            };
            walk.step(format!(
                "{}In {key}'s list, the time at mid = {mid} is {time}. It {verdict}.",
                std::mem::take(&mut lead)
            ));
            draw(walk, &key, versions, Some(mid));
        }
        let value = low.checked_sub(1).map(|last| versions[last].1.clone());
        walk.step(match &value {
            Some(value) => format!("low and high meet at {low}. The version before that is the last one that is early enough: return \"{value}\"."),
            None if versions.is_empty() => format!("{}: this key has no versions, so return \"\".", show(call)),
            None => "low and high meet at 0, so every version is too late: return \"\".".to_owned(),
        });
        results.push(Value::Str(value.unwrap_or_default()));
    }
    results
}

fn draw(
    walk: &mut Walk,
    key: &str,
    versions: &[(i32, String)],
    place: Option<usize>,
) {
    walk.array(&format!("times of {key}"), versions.iter().map(|it| it.0))
        .current(place)
        .row("values", versions.iter().map(|it| &it.1));
}
