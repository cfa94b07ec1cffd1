/// Spreads `n` over every magnitude, and often puts `bad` near an end.
pub fn plant(dice: &mut Dice, n: &mut i32, bad: &mut i32) {
    if dice.one_in(4) {
        return;
    }
    if dice.one_in(2) {
        let most = i32::MAX >> dice.int(0, 28);
        *n = dice.int(1, most);
    }
    let (near, anywhere) = (dice.int(0, (*n - 1).min(3)), dice.int(1, *n));
    *bad = dice.pick(&[1 + near, *n - near, anywhere, anywhere, anywhere]);
}

pub fn walkthrough(walk: &mut Walk, n: i32, bad: i32) -> i32 {
    let (mut low, mut high) = (1, n);
    let draw = |walk: &mut Walk, low: i32, high: i32, tested: Option<i32>| {
        if n <= 16 {
            let known = |version| match version {
                _ if version < low => "good",
                _ if version >= high => "bad",
                _ => "?",
            };
            walk.array("versions", (1..=n).map(known))
                .column_labels(1..=n)
                .current(tested.map(|version| version as usize - 1));
        }
        walk.var("low", low).var("high", high);
    };
    walk.step(format!("We know only that version {n} is bad. The first bad version always stays between low and high, both included."));
    draw(walk, low, high, None);
    while low < high {
        let middle = low + (high - low) / 2;
        let outcome = if middle >= bad {
            high = middle;
            format!("It is bad, and may be the first. Move high to {high}.")
        } else {
            low = middle + 1;
            format!("It is good, and so are all before it. Move low to {low}.")
        };
        walk.step(format!("Test the middle version, {middle}. {outcome}"));
        draw(walk, low, high, Some(middle));
    }
    walk.step(format!(
        "low and high meet. Version {low} is bad, and no earlier one is."
    ));
    low
}
