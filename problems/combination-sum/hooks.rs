pub fn is_legal(candidates: &[i32], target: i32) -> bool {
    let mut ways = vec![0_u64; target as usize + 1];
    ways[0] = 1;
    for &candidate in candidates {
        for sum in candidate as usize..ways.len() {
            ways[sum] += ways[sum - candidate as usize];
        }
    }
    ways[target as usize] < 150
}

/// How many sequences of candidates add up to the target.
fn orderings(candidates: &[i32], target: i32) -> u64 {
    let mut ways = vec![1];
    for sum in 1..=target {
        let fitting = candidates.iter().filter(|&&candidate| candidate <= sum);
        ways.push(
            fitting.map(|candidate| ways[(sum - candidate) as usize]).sum(),
        );
    }
    ways[target as usize]
}

pub fn plant(dice: &mut Dice, candidates: &[i32], target: &mut i32) {
    if !candidates.is_empty() && dice.one_in(2) {
        *target = (0..dice.between(1, 6))
            .map(|_| dice.pick(candidates))
            .sum::<i32>()
            .min(40);
    }
    // Trying every order and dropping the repeats is slow but right, and must have time to pass.
    while !is_legal(candidates, *target)
        || orderings(candidates, *target) > 5000
    {
        *target -= 1;
    }
}

pub fn walkthrough(
    walk: &mut Walk,
    candidates: &[i32],
    target: i32,
) -> Vec<Vec<i32>> {
    let mut search =
        Search { labels: vec!["start".to_owned()], ..Search::default() };
    search.parents.push(None);
    search.remaining.push(target);
    walk.step(format!(
        "Start with {target} left. After choosing a number, only it and later ones may follow, so no combination appears in two orders."
    ));
    search.draw(walk, 0);
    search.extend(walk, candidates, 0, &mut Vec::new());
    search.found
}

/// The tree of choices so far, a node to an index.
#[derive(Default)]
struct Search {
    labels: Vec<String>,
    parents: Vec<Option<usize>>,
    remaining: Vec<i32>,
    solved: Vec<usize>,
    dead_ends: Vec<usize>,
    found: Vec<Vec<i32>>,
}

impl Search {
    fn extend(
        &mut self,
        walk: &mut Walk,
        allowed: &[i32],
        parent: usize,
        path: &mut Vec<i32>,
    ) {
        for (index, &number) in allowed.iter().enumerate() {
            let (node, left) =
                (self.labels.len(), self.remaining[parent] - number);
            if left < 0 {
                continue;
            }
            let choose = match parent + 1 == node {
                true => format!("Choose {number}"),
                false => {
                    format!("Backtrack to {} and choose {number}", show(path))
                }
            };
            path.push(number);
            self.labels.push(number.to_string());
            self.parents.push(Some(parent));
            self.remaining.push(left);
            walk.step(if left == 0 {
                self.solved.push(node);
                self.found.push(path.clone());
                format!("{choose}: 0 is left, so {} is an answer.", show(path))
            } else if allowed[index..].iter().all(|&next| next > left) {
                self.dead_ends.push(node);
                format!("{choose}: {left} is left, and no allowed number fits. A dead end.")
            } else {
                format!("{choose}: {left} is left, to make from {}.", listed(&allowed[index..]))
            });
            self.draw(walk, node);
            self.extend(walk, &allowed[index..], node, path);
            path.pop();
        }
    }

    fn draw(&self, walk: &mut Walk, node: usize) {
        let tree = walk
            .forest("choice:left", &self.labels, &self.parents)
            .notes(&self.remaining);
        tree.chosen(&self.solved).done(&self.dead_ends).current(node);
        walk.items("found", &self.found);
    }
}
