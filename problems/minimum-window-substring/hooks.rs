use std::ops::Range;

/// Every place where a shortest answer stands.
fn shortest(s: &str, t: &str) -> Vec<Range<usize>> {
    let length = Solution::min_window(s.to_owned(), t.to_owned()).len();
    let (letters, mut need, mut missing) = (s.as_bytes(), [0; 256], t.len());
    t.bytes().for_each(|letter| need[usize::from(letter)] += 1);
    let mut places = Vec::new();
    for (last, &letter) in letters.iter().enumerate().filter(|_| length > 0) {
        missing -= usize::from(need[usize::from(letter)] > 0);
        need[usize::from(letter)] -= 1;
        if let Some(first) = (last + 1).checked_sub(length) {
            places.extend((missing == 0).then_some(first..last + 1));
            need[usize::from(letters[first])] += 1;
            missing += usize::from(need[usize::from(letters[first])] > 0);
        }
    }
    places
}

pub fn is_legal(s: &str, t: &str) -> bool {
    shortest(s, t)
        .windows(2)
        .all(|pair| s[pair[0].clone()] == s[pair[1].clone()])
}

pub fn plant(dice: &mut Dice, s: &mut String, t: &mut String) {
    let mut letters = s.clone().into_bytes();
    if !s.is_empty() && !dice.one_in(3) {
        // A few letters of `s`, so that there are many stretches to choose from.
        let most = dice.pick(&[3, 30, s.len()]).min(s.len().div_ceil(2));
        *t = (0..dice.between(1, most).max(most.min(2)))
            .map(|_| char::from(dice.pick(&letters)))
            .collect();
    }
    // Keep one of the shortest stretches, and spoil an end of each of the others.
    let places = shortest(s, t);
    let filler = (b'a'..=b'z')
        .chain(b'A'..=b'Z')
        .find(|letter| !t.as_bytes().contains(letter));
    if let (Some(filler), Some(kept)) =
        (filler, places.get(dice.below(places.len())))
    {
        for place in places.iter().filter(|place| *place != kept) {
            letters[if place.start < kept.start {
                place.start
            } else {
                place.end - 1
            }] = filler;
        }
        *s = letters.into_iter().map(char::from).collect();
    }
}

pub fn walkthrough(walk: &mut Walk, s: &str, t: &str) -> String {
    let letters: Vec<char> = s.chars().collect();
    let mut need = std::collections::BTreeMap::new();
    t.chars().for_each(|letter| *need.entry(letter).or_insert(0) += 1);
    let (mut left, mut missing, mut best) = (0, t.len(), "");
    walk.step("need says how many more of each letter of t the window must have. missing is the total of the positive needs.");
    walk.map("need", &need);
    walk.var("missing", missing).var("best", best);
    for (right, &letter) in letters.iter().enumerate() {
        let is_needed = need.get(&letter).is_some_and(|&count| count > 0);
        need.entry(letter).and_modify(|count| *count -= 1);
        missing -= usize::from(is_needed);
        walk.step(match is_needed {
            true => format!(
                "Add '{letter}'. It was needed, so missing falls to {missing}."
            ),
            false => format!(
                "Add '{letter}'. It was not needed, so missing stays {missing}."
            ),
        });
        walk.array("s", &letters).current(right).window(left, right);
        walk.map("need", &need);
        while missing == 0 {
            let (window, leaving) = (&s[left..=right], letters[left]);
            if best.is_empty() || window.len() < best.len() {
                best = window;
            }
            need.entry(leaving).and_modify(|count| *count += 1);
            missing += usize::from(need.get(&leaving) == Some(&1));
            let effect = if missing == 0 {
                "Nothing is missing yet"
            } else {
                "Now it is needed again"
            };
            walk.step(format!("\"{window}\" holds all of t, so compare it with best. Then remove '{leaving}'. {effect}."));
            walk.array("s", &letters).current(left).window(left, right);
            walk.map("need", &need);
            walk.var("missing", missing).var("best", best);
            left += 1;
        }
    }
    walk.step(match best {
        "" => "The window has reached the end, and it never held all of t.",
        _ => {
            "The window has reached the end, and a letter is missing. No shorter window is left to find."
        }
    });
    best.to_owned()
}
