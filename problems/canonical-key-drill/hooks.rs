/// Makes some tunes shifted copies of earlier ones.
pub fn plant(dice: &mut Dice, tunes: &mut [Vec<i32>]) {
    for i in 1..tunes.len() {
        if dice.one_in(2) {
            let model = tunes[dice.below(i)].clone();
            let (low, high) =
                model.iter().fold((100, 0), |(low, high), &note| {
                    (note.min(low), note.max(high))
                });
            let shift = dice.int(-low, 100 - high);
            tunes[i] = model.iter().map(|note| note + shift).collect();
        }
    }
}

pub fn walkthrough(walk: &mut Walk, tunes: &[Vec<i32>]) -> usize {
    let mut sizes = std::collections::BTreeMap::new();
    walk.step("A tune's key is each note minus its first note. The map, sizes, counts the tunes that have each key.");
    walk.map("sizes", &sizes);
    for tune in tunes {
        let key: Vec<i32> = tune.iter().map(|note| note - tune[0]).collect();
        let size = sizes.entry(key.clone()).or_insert(0_usize);
        *size += 1;
        let outcome = match *size {
            1 => "That key is new, so a family begins.".to_owned(),
            size => {
                format!("The map has that key, so its family grows to {size}.")
            }
        };
        walk.step(format!(
            "{} minus {} gives the key {}. {outcome}",
            show(tune),
            tune[0],
            show(&key)
        ));
        walk.map("sizes", &sizes);
    }
    let best = sizes.values().copied().max().unwrap_or(0);
    walk.step(format!(
        "Each key is one family, and the largest count is {best}."
    ));
    best
}
