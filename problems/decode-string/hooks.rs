const LONGEST: usize = 100_000;

pub fn is_legal(s: &str) -> bool {
    decoded_length(s).is_some()
}

fn decoded_length(s: &str) -> Option<usize> {
    let (mut length, mut count, mut stack) = (0, 0, Vec::new());
    for c in s.bytes() {
        match (c, count) {
            (b'1'..=b'9', 0..=30) | (b'0', 1..=30) => {
                count = count * 10 + usize::from(c - b'0')
            }
            (b'[', 1..=300) => {
                stack.push((length, count));
                (length, count) = (0, 0);
            }
            (b']', 0) if length > 0 => {
                let (before, times) = stack.pop()?;
                length = before + times * length;
            }
            (b'a'..=b'z', 0) => length += 1,
            _ => return None,
        }
        if length > LONGEST {
            return None;
        }
    }
    (count == 0 && stack.is_empty()).then_some(length)
}

/// Random text is almost never legal, so this builds an input of the same length.
pub fn plant(dice: &mut Dice, s: &mut String) {
    let most = dice.pick(&[3, 3, 4, 12, 300]);
    *s = encoded(dice, s.len(), most);
}

fn encoded(dice: &mut Dice, length: usize, most: i32) -> String {
    let mut text = String::new();
    while text.len() < length {
        let limit = dice.pick(&[3, most]);
        let count = dice.int(1, limit).to_string();
        let room = (length - text.len()).saturating_sub(count.len() + 2);
        if room > 0 && !dice.one_in(3) {
            let inside = dice.between(1, room);
            text += &format!("{count}[{}]", encoded(dice, inside, most));
        } else {
            text.push(char::from(b'a' + dice.below(26) as u8));
        }
    }
    text
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> String {
    walk.only_if(decoded_length(s).is_some_and(|length| length <= 60));
    let (mut current, mut count) = (String::new(), 0);
    let mut stack: Vec<(String, usize)> = Vec::new();
    for (i, c) in s.chars().enumerate() {
        let text = if let Some(digit) = c.to_digit(10) {
            count = count * 10 + digit as usize;
            continue;
        } else if c == '[' {
            let text = format!(
                "The count {count} and '[' begin an inner text. Push \"{current}\" and {count}, and start with an empty text."
            );
            stack.push((current, count));
            (current, count) = (String::new(), 0);
            text
        } else if c == ']' {
            let (before, times) = stack.pop().unwrap_or_default();
            let text = format!(
                "']' ends the inner text. Pop \"{before}\" and {times}, and join them: \"{before}\" + {times} * \"{current}\"."
            );
            current = before + &current.repeat(times);
            text
        } else {
            current.push(c);
            format!("'{c}' is a letter, so add it to current.")
        };
        walk.step(text);
        walk.array("s", s.chars()).pointer("i", i);
        walk.stack(
            "stack of (before, times)",
            stack
                .iter()
                .map(|(before, times)| format!("(\"{before}\", {times})")),
        );
        walk.var("current", format!("\"{current}\""));
    }
    walk.step("No bracket is open, so current is the whole text.");
    current
}
