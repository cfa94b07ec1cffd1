pub fn walkthrough(walk: &mut Walk, a: &[i32], b: &[i32]) -> Vec<i32> {
    let (mut i, mut j, mut merged) = (0, 0, Vec::new());
    walk.step("i and j point at the front of each list: its smallest item that is not finished.");
    walk.array("a", a).row("b", b);
    walk.var("i", i).var("j", j);
    while i < a.len() && j < b.len() {
        let (x, y) = (a[i], b[j]);
        walk.step(match x.cmp(&y) {
            std::cmp::Ordering::Less => {
                format!("{x} is less than {y}, so {x} cannot be in b. Take it, and move i.")
            }
            std::cmp::Ordering::Greater => {
                format!("{y} is less than {x}, so {y} cannot be in a. Take it, and move j.")
            }
            std::cmp::Ordering::Equal => {
                format!("{x} is in both lists. Skip it, and move both pointers.")
            }
        });
        merged.extend((x != y).then_some(x.min(y)));
        walk.array("a", a)
            .done(0..i)
            .current(i)
            .row("b", b)
            .done(0..j)
            .current(j);
        walk.var("i", i).var("j", j);
        walk.items("merged", &merged);
        i += usize::from(x <= y);
        j += usize::from(y <= x);
    }
    let (empty, rest) =
        if i == a.len() { ("a", &b[j..]) } else { ("b", &a[i..]) };
    merged.extend(rest);
    walk.step(format!(
        "List {empty} has run out. Add what is left of the other: {}.",
        listed(rest)
    ));
    walk.items("merged", &merged);
    merged
}
