pub fn is_legal(
    begin_word: &str,
    end_word: &str,
    _word_list: &[String],
) -> bool {
    begin_word != end_word
}

/// Each word is one move from an earlier one, and then a few are taken away.
pub fn plant(
    dice: &mut Dice,
    begin_word: &mut str,
    end_word: &mut String,
    word_list: &mut Vec<String>,
) {
    let count = (word_list.len() + dice.below(5)).min(5000);
    let (first, last) = dice.pick(&[(b'a', b'c'), (b'w', b'z'), (b'a', b'z')]);
    let reach = dice.pick(&[1, 3, count]);
    let mut words = vec![begin_word.to_owned()];
    let mut seen = std::collections::HashSet::from([words[0].clone()]);
    for _ in 0..4 * count {
        let mut word = words
            [dice.between(words.len().saturating_sub(reach), words.len() - 1)]
        .clone();
        let letter = dice.between(first.into(), last.into()) as u8 as char;
        let at = dice.below(word.len());
        word.replace_range(at..=at, &letter.to_string());
        if words.len() <= count && seen.insert(word.clone()) {
            words.push(word);
        }
    }
    *end_word = dice.pick(&words[words.len() * 3 / 4..]);
    *word_list = words.split_off(dice.below(2));
    dice.shuffle(word_list);
    let lost = dice.pick(&[0, 0, 1, count / 4]);
    word_list.truncate(word_list.len().saturating_sub(lost).min(5000));
}

pub fn walkthrough(
    walk: &mut Walk,
    begin_word: &str,
    end_word: &str,
    word_list: &[String],
) -> i32 {
    let hidden =
        |word: &str, at: usize| format!("{}*{}", &word[..at], &word[at + 1..]);
    let mut unseen = word_list.to_vec();
    unseen.retain(|word| word != begin_word);
    let (mut level, mut length) = (vec![begin_word.to_owned()], 1);
    walk.step(format!("The first level is {begin_word}, a ladder of 1 word. A pattern hides one letter of a word. Words that share a pattern are one move apart."));
    walk.items("level", &level);
    walk.items("not seen", &unseen);
    while !level.is_empty() {
        if level.iter().any(|word| word == end_word) {
            walk.step(format!("The new level holds {end_word}, and no earlier one did. So its shortest ladder has {length} words."));
            return length;
        }
        length += 1;
        let mut next = Vec::new();
        for word in &level {
            let mut groups = Vec::new();
            let before = next.len();
            for at in 0..word.len() {
                let mut group = word_list.to_vec();
                group.retain(|other| hidden(other, at) == hidden(word, at));
                next.extend(
                    unseen.iter().filter(|it| group.contains(it)).cloned(),
                );
                unseen.retain(|it| !group.contains(it));
                groups.push((hidden(word, at), group));
            }
            walk.step(match &next[before..] {
                [] => format!("Look up the patterns of {word}. They give no new word."),
                new => format!("Look up the patterns of {word}. They give {} for the first time, with ladder length {length}.", listed(new)),
            });
            walk.map("its groups", groups);
            walk.items("next level", &next);
            walk.items("not seen", &unseen);
        }
        level = next;
    }
    walk.step(format!("The next level is empty, and {end_word} was never reached. There is no ladder."));
    0
}
