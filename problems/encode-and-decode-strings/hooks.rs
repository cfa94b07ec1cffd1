const LONGEST: usize = 200;
const TRICKY: &str = "##,,\\\\\"'/:;| \n\0$0123éÿ";

pub fn plant(dice: &mut Dice, strs: &mut Vec<String>) {
    let text = strs.concat();
    let is_only = |letter: char| {
        text.len() > 10_000 && text.chars().all(|other| other == letter)
    };
    if is_only('a') || is_only('ÿ') {
        // The two dullest large inputs give way to lists that, between them, hold every separator
        // of one or two characters.
        let pieces = every_pair();
        let (front, back) = pieces.split_at(pieces.len() / 2);
        *strs = if is_only('a') { front } else { back }.to_vec();
    } else if dice.one_in(2) {
        let tricky: Vec<char> = TRICKY.chars().collect();
        let few = [(); 3].map(|()| dice.pick(&tricky));
        for text in strs {
            *text = text
                .chars()
                .map(|old| dice.pick(&[old, few[0], few[1], few[2]]))
                .collect();
        }
    }
}

/// A de Bruijn sequence, in which each pair of characters occurs, cut into overlapping pieces.
fn every_pair() -> Vec<String> {
    let mut sequence = Vec::new();
    for low in '\0'..='ÿ' {
        sequence.push(low);
        sequence.extend((low..='ÿ').skip(1).flat_map(|high| [low, high]));
    }
    sequence.push('\0');
    let starts = (0..sequence.len()).step_by(LONGEST - 1);
    starts
        .map(|start| sequence[start..].iter().take(LONGEST).collect())
        .collect()
}

pub fn walkthrough(walk: &mut Walk, strs: &[String]) -> Vec<String> {
    let mut encoded = Vec::new();
    for text in strs {
        let length = text.chars().count();
        let start = encoded.len();
        encoded.extend(format!("{length}#{text}").chars());
        walk.step(format!(
            "Encode {text:?}: write its length, {length}, then a #, then the string itself."
        ));
        draw(walk, &encoded).current(start..encoded.len());
    }
    let (mut decoded, mut i) = (Vec::new(), 0);
    while let Some(digits) =
        encoded[i..].iter().position(|&letter| letter == '#')
    {
        let length: usize =
            String::from_iter(&encoded[i..i + digits]).parse().unwrap_or(0);
        let body = i + digits + 1..i + digits + 1 + length;
        let text = String::from_iter(&encoded[body.clone()]);
        let remark =
            if text.contains('#') { " A # in there is only data." } else { "" };
        walk.step(format!("Decode from index {i}: the digits before the next # say {length}. Take exactly that many characters, which gives {text:?}.{remark}"));
        draw(walk, &encoded)
            .read(i..i + digits)
            .current(body.clone())
            .pointer("i", i);
        decoded.push(text);
        walk.items("decoded", decoded.iter().map(|text| format!("{text:?}")));
        i = body.end;
    }
    walk.step("i has reached the end, so the whole list is back.");
    decoded
}

/// Characters that cannot be seen, such as a line break, are escaped.
fn draw<'a>(walk: &'a mut Walk, encoded: &[char]) -> &'a mut Picture {
    let cells = encoded.iter().map(|letter| match letter.is_control() {
        true => letter.escape_debug().to_string(),
        false => show(letter),
    });
    walk.array("encoded", cells)
}
