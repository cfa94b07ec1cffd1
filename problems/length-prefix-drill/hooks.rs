/// Short records, so that a small input holds several.
pub fn plant(dice: &mut Dice, data: &mut [i32]) {
    if !dice.one_in(4) {
        let mut i = 0;
        while i < data.len() {
            data[i] = dice.int(0, 3);
            i += 1 + data[i] as usize;
        }
    }
}

pub fn walkthrough(walk: &mut Walk, data: &[i32]) -> Vec<i32> {
    let (mut i, mut sums) = (0, Vec::new());
    walk.step("i always points at a length. It starts at index 0.");
    walk.array("data", data).pointer("i", i);
    while i < data.len() {
        let (length, start) = (data[i], i + 1);
        let end = start + length as usize;
        if end > data.len() {
            walk.step(format!("The length is {length}, but the data ends too soon. Leave this record out, and stop."));
            walk.array("data", data).done(0..i).current(i).pointer("i", i);
            return sums;
        }
        let sum: i32 = data[start..end].iter().sum();
        sums.push(sum);
        walk.step(format!("The length is {length}, so the record holds {}. Its sum is {sum}. Jump to index {end}.", listed(&data[start..end])));
        walk.array("data", data)
            .done(0..i)
            .current(i)
            .read(start..end)
            .pointer("i", i);
        walk.items("sums", &sums);
        i = end;
    }
    walk.step("i is at the end of the data, so every record is read.");
    sums
}
