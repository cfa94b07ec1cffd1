const LONGEST: usize = 200;
const TRICKY: &str = "##,,\\\\\"'/:;| \n\0$0123éÿ";

pub fn plant(dice: &mut Dice, strs: &mut Vec<String>) {
    let text = strs.concat();
    let is_only = |letter: char| text.len() > 10_000 && text.chars().all(|other| other == letter);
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
            *text = text.chars().map(|old| dice.pick(&[old, few[0], few[1], few[2]])).collect();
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
    starts.map(|start| sequence[start..].iter().take(LONGEST).collect()).collect()
}
