pub fn walkthrough(walk: &mut Walk, list1: &[i32], list2: &[i32]) -> Vec<i32> {
    let (mut i, mut j, mut merged) = (0, 0, Vec::new());
    while let (Some(&a), Some(&b)) = (list1.get(i), list2.get(j)) {
        let list = if a <= b { "list1" } else { "list2" };
        merged.push(a.min(b));
        walk.step(match a == b {
            true => format!("Both fronts are {a}. Take the one from list1, and the other stays for later."),
            false => format!("The fronts are {a} and {b}. Link the smaller one to the result, and move forwards in {list}."),
        });
        walk.linked_list("list1", list1)
            .done(0..i)
            .read(i)
            .current((a <= b).then_some(i));
        walk.linked_list("list2", list2)
            .done(0..j)
            .read(j)
            .current((a > b).then_some(j));
        walk.linked_list("merged", &merged).pointer("tail", merged.len() - 1);
        (i, j) = if a <= b { (i + 1, j) } else { (i, j + 1) };
    }
    let (empty, rest) = if i == list1.len() {
        ("list1", &list2[j..])
    } else {
        ("list2", &list1[i..])
    };
    merged.extend(rest);
    walk.step(format!("{empty} has no nodes left. The rest of the other list is already sorted, so one link attaches it."));
    walk.linked_list("merged", &merged).current(i + j..merged.len());
    merged
}
