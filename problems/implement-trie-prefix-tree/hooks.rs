pub fn walkthrough(walk: &mut Walk, calls: &[Call]) -> Vec<Value> {
    // A node to an index. Node 0 is the root.
    let (mut labels, mut parents, mut ends) =
        (vec!["root".to_owned()], vec![0], vec![None]);
    let mut results = vec![Value::Null];
    walk.step("Trie(): there is only a root, for the empty prefix. Each path down from it will spell a prefix, and \"end\" will mark where a word ends.");
    for call in &calls[1..] {
        let (text, is_insert) = (call.arg::<String>(0), call.name == "insert");
        let (mut node, mut path, mut added, mut missing) =
            (0, Vec::new(), Vec::new(), None);
        for letter in text.chars().map(String::from) {
            match (1..labels.len()).find(|&child| {
                parents[child] == node && labels[child] == letter
            }) {
                Some(child) => node = child,
                None if is_insert => {
                    added.push(letter.clone());
                    labels.push(letter);
                    parents.push(node);
                    ends.push(None);
                    node = labels.len() - 1;
                }
                None => {
                    missing = Some(letter);
                    break;
                }
            }
            path.push(node);
        }
        let (result, what) = if is_insert {
            ends[node] = Some("end");
            (
                None,
                format!(
                    "follow the letters down, adding {} on the way. Mark the last node as an end",
                    listed(added)
                ),
            )
        } else if let Some(letter) = missing {
            (
                Some(false),
                format!(
                    "the path stops, because there is no child {letter}. Return false"
                ),
            )
        } else if call.name == "startsWith" {
            (
                Some(true),
                "the whole path exists, which is enough for a prefix. Return true".to_owned(),
            )
        } else if ends[node].is_some() {
            (
                Some(true),
                "the whole path exists, and a word ends there. Return true"
                    .to_owned(),
            )
        } else {
            (
                Some(false),
                "the whole path exists, but no word ends there. Return false"
                    .to_owned(),
            )
        };
        walk.step(format!("{}: {what}.", show(call)));
        walk.forest("trie", &labels, &parents)
            .notes(&ends)
            .read(path)
            .current(node);
        results.push(into_value(result));
    }
    results
}
