/// Takes a step for each choice, together with the characters that it forces.
pub fn walkthrough(walk: &mut Walk, n: i32) -> Vec<String> {
    let n = n as usize;
    let (mut labels, mut parents): (Vec<String>, Vec<Option<usize>>) =
        (Vec::new(), Vec::new());
    let (mut complete, mut found) = (Vec::new(), Vec::new());
    let mut untried = vec![(None, '(')];
    while let Some((parent, choice)) = untried.pop() {
        let before = parent.map_or("", |parent: usize| &labels[parent]);
        let mut text = match (parent, choice) {
            (None, _) => {
                "Nothing is open yet, so the path must start with \"(\"."
                    .to_owned()
            }
            (_, '(') => format!("Try \"(\" after \"{before}\"."),
            _ => format!("Backtrack to \"{before}\", and try \")\"."),
        };
        let (mut path, mut forced) =
            (format!("{before}{choice}"), String::new());
        let (opened, closed) = loop {
            let opened = path.matches('(').count();
            let closed = path.len() - opened;
            let only = match (opened < n, closed < opened) {
                (true, false) => '(',
                (false, true) => ')',
                _ => break (opened, closed),
            };
            path.push(only);
            forced.push(only);
        };
        if !forced.is_empty() {
            text += &format!(" Then the rules allow only \"{forced}\".");
        }
        let node = labels.len();
        if closed == n {
            text += &format!(" Every pair is closed, so save \"{path}\".");
            complete.push(node);
            found.push(path.clone());
        } else {
            text += &format!(
                " Now opened = {opened} is less than n, and closed = {closed} is less than opened, so both characters are allowed."
            );
            untried.extend([(Some(node), ')'), (Some(node), '(')]);
        }
        labels.push(path);
        parents.push(parent);
        walk.step(text);
        walk.forest("paths", &labels, &parents).current(node).chosen(&complete);
    }
    walk.step("Every allowed choice has been tried, so the list is complete.");
    walk.items("found", &found);
    found
}
