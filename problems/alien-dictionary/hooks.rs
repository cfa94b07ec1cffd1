fn ranks(word: &str, order: &[u8]) -> Vec<Option<usize>> {
    word.bytes()
        .map(|letter| order.iter().position(|&other| other == letter))
        .collect()
}

pub fn is_right(words: &[String], expected: &str, actual: &str) -> bool {
    // The expected answer holds each letter once, or nothing when no order fits.
    let has_same_letters = actual.len() == expected.len()
        && expected.chars().all(|letter| actual.contains(letter));
    let ranked: Vec<_> =
        words.iter().map(|word| ranks(word, actual.as_bytes())).collect();
    has_same_letters
        && (expected.is_empty()
            || ranked.windows(2).all(|pair| pair[0] <= pair[1]))
}

pub fn plant(dice: &mut Dice, words: &mut [String]) {
    if words.len() < 2 || dice.one_in(8) {
        return;
    }
    // Shared beginnings move the deciding letters deep into the words.
    if dice.one_in(2) {
        for index in 1..words.len() {
            let model = words[dice.below(index)].clone();
            let shared = dice.between(0, model.len().min(words[index].len()));
            words[index].replace_range(..shared, &model[..shared]);
        }
    }
    let mut order: Vec<u8> = (b'a'..=b'z').collect();
    dice.shuffle(&mut order);
    words.sort_by_cached_key(|word| ranks(word, &order));

    // Often one flaw: neighbours swapped, a word out of place, or a word before its own prefix.
    let place = dice.between(1, words.len() - 1);
    match dice.below(9) {
        0 => words.swap(place - 1, place),
        1 => words[place] = words[dice.below(place)].clone(),
        2 => {
            let kept = dice.between(1, words[place - 1].len());
            words[place] = words[place - 1].chars().take(kept).collect();
        }
        _ => {}
    }
}

pub fn walkthrough(walk: &mut Walk, words: &[String]) -> String {
    let mut letters: Vec<char> = words.concat().chars().collect();
    letters.sort_unstable();
    letters.dedup();
    let (mut later, mut in_degree) =
        (vec![Vec::new(); letters.len()], vec![0; letters.len()]);
    walk.step("Every letter is a node. An edge will mean \"comes before\", and a letter's in-degree counts the edges into it.");
    walk.items("words", words);
    for (first, second) in words.iter().zip(&words[1..]) {
        match first.chars().zip(second.chars()).find(|(a, b)| a != b) {
            Some((a, b)) => {
                let [from, to] = [a, b].map(|letter| letters.partition_point(|&other| other < letter));
                later[from].push(to);
                in_degree[to] += 1;
                walk.step(format!("\"{first}\" and \"{second}\" first differ at {a} and {b}, so {a} comes before {b}. Add that edge."));
                walk.graph("letter", &letters).edges(&later).current(from).row("in-degree", &in_degree);
            }
            None if first.len() > second.len() => {
                walk.step(format!("\"{first}\" stands before its own prefix \"{second}\". No order of letters allows that."));
                return String::new();
            }
            None => walk.step(format!("\"{first}\" is a prefix of \"{second}\". That is right in any order of letters, so add no edge.")),
        }
    }
    let mut ready: Vec<usize> =
        (0..letters.len()).filter(|&at| in_degree[at] == 0).collect();
    let mut order = Vec::new();
    while let Some(node) = ready.pop() {
        for &next in &later[node] {
            in_degree[next] -= 1;
            ready.extend((in_degree[next] == 0).then_some(next));
        }
        let edges = if later[node].is_empty() {
            "It has no edges to follow"
        } else {
            "Each of its edges lowers an in-degree by 1"
        };
        walk.step(format!(
            "{} has in-degree 0, so it can come next. {edges}.",
            letters[node]
        ));
        let graph = walk.graph("letter", &letters).edges(&later).done(&order);
        graph.read(&later[node]).current(node).row("in-degree", &in_degree);
        order.push(node);
        walk.items("order", order.iter().map(|&at| letters[at]));
    }
    if order.len() < letters.len() {
        walk.step(
            "Letters are left, but none has in-degree 0. The edges form a cycle, so no order fits.",
        );
        return String::new();
    }
    walk.step(
        "Every letter is placed, and every edge points forward: this is a topological order.",
    );
    order.iter().map(|&at| letters[at]).collect()
}
