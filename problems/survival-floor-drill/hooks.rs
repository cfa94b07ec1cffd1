pub fn walkthrough(walk: &mut Walk, changes: &[i32], reserve: i32) -> i32 {
    let cells: Vec<_> =
        changes.iter().map(show).chain(["end".to_owned()]).collect();
    let (mut need, mut needs) = (reserve, vec![None; changes.len()]);
    needs.push(Some(need));
    walk.step(format!("need is the lowest safe charge just before each leg. The base case: at the end, the rover needs only its reserve, {reserve}."));
    walk.array("changes", &cells).row("need", &needs);
    for (i, &change) in changes.iter().enumerate().rev() {
        let enough = need - change;
        let verdict = match enough < reserve {
            true => {
                format!(" That is below the reserve, so raise it to {reserve}.")
            }
            false => String::new(),
        };
        walk.step(format!("To have {need} after a change of {change}, the rover needs {enough} before it.{verdict}"));
        need = enough.max(reserve);
        needs[i] = Some(need);
        walk.array("changes", &cells)
            .read(i)
            .row("need", &needs)
            .read(i + 1)
            .current(i);
    }
    walk.step(format!(
        "The need before the first leg, {need}, is the lowest starting charge."
    ));
    need
}
