pub fn walkthrough(walk: &mut Walk, cost: &[Vec<i32>]) -> i32 {
    walk.step("Each row is a worker, and each column a job. Give the workers their jobs in order, trying each job that is not used yet.");
    walk.table("cost", cost);
    let mut search = Search {
        labels: vec!["start".to_owned()],
        parents: vec![None],
        totals: vec![None],
        ..Search::default()
    };
    search.explore(walk, cost, 0, 0);
    let (best, leaf) = (0..search.totals.len())
        .filter_map(|node| Some((search.totals[node]?, node)))
        .min()
        .unwrap_or_default();
    walk.step(format!("Each path down this tree is one permutation, with a level for each worker. All were tried, and the cheapest costs {best}."));
    walk.forest("choice:total", &search.labels, &search.parents)
        .notes(&search.totals)
        .chosen(leaf);
    best
}

/// The tree of choices so far, a node to an index, and the jobs on the current path.
#[derive(Default)]
struct Search {
    labels: Vec<String>,
    parents: Vec<Option<usize>>,
    totals: Vec<Option<i32>>,
    jobs: Vec<usize>,
}

impl Search {
    /// `first_new` is the first worker whose job differs from the last permutation's.
    fn explore(
        &mut self,
        walk: &mut Walk,
        cost: &[Vec<i32>],
        node: usize,
        mut first_new: usize,
    ) {
        let worker = self.jobs.len();
        if worker == cost.len() {
            self.finish(walk, cost, node, first_new);
        }
        for job in 0..cost.len() {
            if !self.jobs.contains(&job) {
                self.labels.push(format!("job {job}"));
                self.parents.push(Some(node));
                self.totals.push(None);
                self.jobs.push(job);
                self.explore(walk, cost, self.labels.len() - 1, first_new);
                self.jobs.pop();
                first_new = worker;
            }
        }
    }

    fn finish(
        &mut self,
        walk: &mut Walk,
        cost: &[Vec<i32>],
        node: usize,
        first_new: usize,
    ) {
        let cells: Vec<(usize, usize)> =
            self.jobs.iter().copied().enumerate().collect();
        let total = cells.iter().map(|&(worker, job)| cost[worker][job]).sum();
        let how = if self.totals.iter().all(Option::is_none) {
            "Each worker takes the first unused job.".to_owned()
        } else {
            format!(
                "Backtrack to worker {first_new}, unmarking jobs on the way. That worker now tries job {}.",
                self.jobs[first_new]
            )
        };
        self.totals[node] = Some(total);
        walk.step(format!(
            "{how} The permutation {} costs {total}.",
            show(&self.jobs)
        ));
        walk.table("cost", cost).current(&cells);
        walk.var("best", self.totals.iter().flatten().min());
    }
}
