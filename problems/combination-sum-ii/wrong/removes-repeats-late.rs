use std::collections::BTreeSet;

impl Solution {
    pub fn combination_sum2(
        mut candidates: Vec<i32>,
        target: i32,
    ) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = BTreeSet::new();
        extend(&candidates, target, &mut Vec::new(), &mut found);
        found.into_iter().collect()
    }
}

fn extend(
    candidates: &[i32],
    remaining: i32,
    chosen: &mut Vec<i32>,
    found: &mut BTreeSet<Vec<i32>>,
) {
    if remaining == 0 {
        found.insert(chosen.clone());
    }
    for (i, &number) in candidates.iter().enumerate() {
        if number > remaining {
            break;
        }
        chosen.push(number);
        extend(&candidates[i + 1..], remaining - number, chosen, found);
        chosen.pop();
    }
}
