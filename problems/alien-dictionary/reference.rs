use std::collections::BTreeMap;

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        // For each letter, how many rules still hold it back.
        let mut waiting: BTreeMap<char, i32> = BTreeMap::new();
        for letter in words.concat().chars() {
            waiting.insert(letter, 0);
        }
        let mut later: BTreeMap<char, Vec<char>> = BTreeMap::new();
        for (first, second) in words.iter().zip(&words[1..]) {
            // Only the first difference says anything.
            match first.chars().zip(second.chars()).find(|(a, b)| a != b) {
                Some((a, b)) => {
                    later.entry(a).or_default().push(b);
                    *waiting.entry(b).or_default() += 1;
                }
                None if first.len() > second.len() => return String::new(),
                None => {}
            }
        }

        let mut free: Vec<char> =
            waiting.keys().copied().filter(|key| waiting[key] == 0).collect();
        let mut order = String::new();
        while let Some(letter) = free.pop() {
            order.push(letter);
            for next in later.remove(&letter).unwrap_or_default() {
                waiting.entry(next).and_modify(|count| *count -= 1);
                if waiting[&next] == 0 {
                    free.push(next);
                }
            }
        }
        if order.len() == waiting.len() { order } else { String::new() }
    }
}
