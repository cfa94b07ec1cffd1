/// Writes a balanced string, hides some brackets as stars, and often changes or swaps a character.
pub fn plant(dice: &mut Dice, s: &mut String) {
    if dice.one_in(4) {
        return;
    }
    let (mut symbols, mut open) = (Vec::new(), 0);
    let rarity = dice.between(2, 12);
    for left in (1..=s.len()).rev() {
        let opens = open == 0 || (open + 1 < left && dice.one_in(2));
        open = if opens { open + 1 } else { open - 1 };
        let bracket = if opens { '(' } else { ')' };
        symbols.push(if dice.one_in(rarity) { '*' } else { bracket });
    }
    let (a, b) = (dice.below(s.len()), dice.below(s.len()));
    match dice.below(3) {
        0 => symbols[a] = dice.pick(&['(', ')', '*']),
        1 => symbols.swap(a, b),
        _ => {}
    }
    *s = symbols.into_iter().collect();
}

pub fn walkthrough(walk: &mut Walk, s: &str) -> bool {
    let (mut low, mut high) = (0, 0);
    let (mut lows, mut highs) = (Vec::new(), Vec::new());
    walk.step("low and high are the fewest and the most brackets that can be open. Both start at 0.");
    walk.array("s", s.chars());
    for (i, symbol) in s.chars().enumerate() {
        low += if symbol == '(' { 1 } else { -1 };
        high += if symbol == ')' { -1 } else { 1 };
        let effect = match symbol {
            '(' => "This bracket opens, so both go up.",
            ')' => "This bracket closes, so both go down.",
            _ => "A star may close or open, so low goes down and high goes up.",
        };
        let limit = if high < 0 {
            " Even high is below 0, so nothing can open this bracket."
        } else if low < 0 {
            " But a count of -1 is not allowed, so low stays 0."
        } else {
            ""
        };
        low = low.max(0);
        lows.push(low);
        highs.push(high);
        walk.step(format!("{effect}{limit}"));
        let picture = walk.array("s", s.chars()).current(i);
        picture.row("low", &lows).row("high", &highs);
        if high < 0 {
            return false;
        }
    }
    walk.step(match low {
        0 => "low is 0, so some choice leaves no bracket open.".to_owned(),
        _ => format!("low is {low}, so every choice leaves a bracket open."),
    });
    low == 0
}
