pub fn walkthrough(walk: &mut Walk, tiles: &str, word: &str) -> i32 {
    let mut letters: Vec<char> = word.chars().chain(tiles.chars()).collect();
    letters.sort_unstable();
    letters.dedup();
    let mut shortage = vec![0; letters.len()];
    let passes = [
        (
            word,
            1,
            "shortage has a count for each letter. Add 1 for each letter of the word",
        ),
        (tiles, -1, "Subtract 1 for each tile in"),
    ];
    for (text, change, sentence) in passes {
        let places: Vec<usize> = text
            .chars()
            .map(|letter| letters.partition_point(|&other| other < letter))
            .collect();
        for &place in &places {
            shortage[place] += change;
        }
        walk.step(format!("{sentence} \"{text}\"."));
        walk.array("shortage", &shortage)
            .column_labels(&letters)
            .current(places);
    }
    let missing: Vec<usize> =
        (0..letters.len()).filter(|&place| shortage[place] > 0).collect();
    let total = missing.iter().map(|&place| shortage[place]).sum();
    walk.step(format!("A negative count means spare tiles, which cannot replace another letter. Add only the counts above 0: the total is {total}."));
    walk.array("shortage", &shortage).column_labels(&letters).chosen(missing);
    total
}
