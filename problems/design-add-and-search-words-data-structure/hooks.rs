fn text(call: &Call) -> &str {
    call.args.first().and_then(Value::as_str).unwrap_or_default()
}

pub fn is_legal(calls: &[Call]) -> bool {
    calls.iter().all(|call| text(call).matches('.').count() <= 2)
}

/// Half the searches start from a stored word. Each then gets its dots afresh.
pub fn plant(dice: &mut Dice, calls: &mut [Call]) {
    let mut stored = Vec::new();
    for call in calls.iter_mut().skip(1) {
        let mut word: Vec<char> = text(call).replace('.', "a").chars().collect();
        if call.name == "addWord" {
            stored.push(word);
            continue;
        }
        if !stored.is_empty() && dice.one_in(2) {
            word = dice.pick(&stored);
            match dice.below(6) {
                0 if word.len() > 1 => word.truncate(word.len() - 1),
                1 if word.len() < 25 => word.push('a'),
                _ => {}
            }
        }
        for _ in 0..dice.below(3) {
            let place = dice.below(word.len());
            word[place] = '.';
        }
        call.args = vec![Value::Str(word.into_iter().collect())];
    }
}
