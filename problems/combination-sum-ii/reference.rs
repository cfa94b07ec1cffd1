impl Solution {
    pub fn combination_sum2(
        mut candidates: Vec<i32>,
        target: i32,
    ) -> Vec<Vec<i32>> {
        candidates.sort_unstable();
        let mut found = Vec::new();
        extend(&candidates, 0, target, &mut Vec::new(), &mut found);
        found
    }
}

fn extend(
    candidates: &[i32],
    start: usize,
    remaining: i32,
    chosen: &mut Vec<i32>,
    found: &mut Vec<Vec<i32>>,
) {
    if remaining == 0 {
        found.push(chosen.clone());
        return;
    }
    for i in start..candidates.len() {
        if candidates[i] > remaining {
            break;
        }
        // This value has already been tried in this place.
        if i > start && candidates[i] == candidates[i - 1] {
            continue;
        }
        chosen.push(candidates[i]);
        extend(candidates, i + 1, remaining - candidates[i], chosen, found);
        chosen.pop();
    }
}
