fn ranks(word: &str, order: &[u8]) -> Vec<Option<usize>> {
    word.bytes().map(|letter| order.iter().position(|&other| other == letter)).collect()
}

pub fn is_right(words: &[String], expected: &str, actual: &str) -> bool {
    // The expected answer holds each letter once, or nothing when no order fits.
    let has_same_letters =
        actual.len() == expected.len() && expected.chars().all(|letter| actual.contains(letter));
    let ranked: Vec<_> = words.iter().map(|word| ranks(word, actual.as_bytes())).collect();
    has_same_letters && (expected.is_empty() || ranked.windows(2).all(|pair| pair[0] <= pair[1]))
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
