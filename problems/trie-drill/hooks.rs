/// Makes words share their first letters, and most prefixes begin like some word.
pub fn plant(dice: &mut Dice, words: &mut [String], prefixes: &mut [String]) {
    for i in 1..words.len() {
        if dice.one_in(2) {
            let model = words[dice.below(i)].clone();
            let shared = dice.between(1, model.len().min(words[i].len()));
            words[i].replace_range(..shared, &model[..shared]);
        }
    }
    for prefix in prefixes {
        if !dice.one_in(4) {
            let model = dice.pick(words);
            *prefix = model[..dice.between(1, model.len())].to_owned();
            if prefix.len() < 8 && dice.one_in(4) {
                prefix.push('a');
            }
        }
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    words: &[String],
    prefixes: &[String],
) -> Vec<i32> {
    let (mut labels, mut parents, mut counts) =
        (vec!["root".to_owned()], vec![None], vec![None]);
    let mut children = std::collections::BTreeMap::new();
    walk.step("The trie starts as a root alone. Each node below it will hold a letter, and count the words that reach it.");
    for word in words {
        let (mut node, mut path, known) = (0, Vec::new(), labels.len());
        for letter in word.chars() {
            node = *children.entry((node, letter)).or_insert_with(|| {
                labels.push(letter.to_string());
                parents.push(Some(node));
                counts.push(None);
                labels.len() - 1
            });
            *counts[node].get_or_insert(0) += 1;
            path.push(node);
        }
        let (shared, new) = word.split_at(word.len() - (labels.len() - known));
        let how = match (shared, new) {
            ("", _) => "Its whole path is new".to_owned(),
            (_, "") => "Its whole path is there already".to_owned(),
            _ => format!(
                "The path \"{shared}\" is there already, and \"{new}\" is new"
            ),
        };
        walk.step(format!(
            "Insert \"{word}\". {how}. Add 1 to each node on the path."
        ));
        walk.forest("letter:count", &labels, &parents)
            .notes(&counts)
            .current(&path);
    }
    let mut answers = Vec::new();
    for prefix in prefixes {
        let (mut node, mut path) = (0, Vec::new());
        for letter in prefix.chars() {
            let Some(&child) = children.get(&(node, letter)) else { break };
            node = child;
            path.push(node);
        }
        let missing = prefix.chars().nth(path.len());
        let count = counts[node].filter(|_| missing.is_none()).unwrap_or(0);
        answers.push(count);
        walk.step(match missing {
            Some(letter) => format!("Follow \"{prefix}\". The child for '{letter}' is missing, so no word starts this way: 0."),
            None => format!("Follow \"{prefix}\". Its last node has the count {count}, which is the answer."),
        });
        walk.forest("letter:count", &labels, &parents)
            .notes(&counts)
            .read(&path)
            .current(node);
        walk.items("answers", &answers);
    }
    answers
}
