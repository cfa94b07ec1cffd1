pub fn walkthrough(walk: &mut Walk, nums: &[i32]) -> Vec<Vec<i32>> {
    let (mut labels, mut parents, mut found) = (vec![], vec![], vec![]);
    let mut calls: Vec<(Option<usize>, usize, Vec<i32>)> =
        vec![(None, 0, Vec::new())];
    while let Some((parent, start, chosen)) = calls.pop() {
        let node = labels.len();
        let action = match chosen.split_last() {
            None => "Each node of the tree is one subset: the numbers on the path to it. Start with nothing chosen".to_owned(),
            Some((last, _)) if parent == Some(node - 1) => format!("Choose {last}"),
            Some((last, before)) => format!("Backtrack to {} and choose {last}", show(before)),
        };
        let next = match &nums[start..] {
            [] => "No later number is left.".to_owned(),
            later => format!("Next, try {}.", listed(later)),
        };
        walk.step(format!("{action}. Record {}. {next}", show(&chosen)));
        for i in (start..nums.len()).rev() {
            calls.push((Some(node), i + 1, [&chosen, &nums[i..=i]].concat()));
        }
        labels.push(chosen.last().map_or("start".to_owned(), show));
        parents.push(parent);
        found.push(chosen);
        walk.forest("choices", &labels, &parents).current(node);
        walk.items("found", &found);
    }
    walk.step(format!(
        "Every choice has been tried, and each of the {} subsets was built once.",
        found.len()
    ));
    found
}
