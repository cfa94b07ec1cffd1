/// Random rules nearly always hold cycles. These hold none, or have one rule that may close one.
pub fn plant(dice: &mut Dice, n: &mut i32, rules: &mut [Vec<i32>]) {
    if *n < 2 || rules.is_empty() || dice.one_in(6) {
        return;
    }
    let mut rank: Vec<i32> = (0..*n).collect();
    dice.shuffle(&mut rank);
    for rule in rules.iter_mut() {
        if rule[0] == rule[1] {
            rule[1] = (rule[0] + dice.int(1, *n - 1)) % *n;
        }
        rule.sort_by_key(|&job| rank[job as usize]);
    }
    if dice.one_in(3) {
        rules[dice.below(rules.len())].reverse();
    }
}

pub fn walkthrough(walk: &mut Walk, n: i32, rules: &[Vec<i32>]) -> Vec<i32> {
    let n = n as usize;
    let (mut graph, mut indegree) = (vec![Vec::new(); n], vec![0; n]);
    for rule in rules {
        graph[rule[0] as usize].push(rule[1] as usize);
        indegree[rule[1] as usize] += 1;
    }
    let mut queue: std::collections::VecDeque<usize> =
        (0..n).filter(|&job| indegree[job] == 0).collect();
    let mut day: Vec<i32> =
        indegree.iter().map(|&count| if count == 0 { 0 } else { -1 }).collect();
    walk.step("graph lists the jobs that wait for each job. indegree counts the rules that a job still waits for. Each job with a count of 0 gets day 0 and joins the queue.");
    walk.graph("graph", 0..n).edges(&graph);
    walk.array("indegree", &indegree).row("day", &day);
    walk.queue("queue", &queue);
    while let Some(node) = queue.pop_front() {
        let mut freed = Vec::new();
        for &next in &graph[node] {
            indegree[next] -= 1;
            if indegree[next] == 0 {
                day[next] = day[node] + 1;
                freed.push(next);
            }
        }
        queue.extend(&freed);
        let (take, later) = (
            format!("Take job {node}, which runs on day {}.", day[node]),
            jobs(&graph[node]),
        );
        walk.step(if graph[node].is_empty() {
            format!("{take} No job waits for it.")
        } else if freed.is_empty() {
            format!("{take} Lower the count for {later}. No count reaches 0, so no job is free yet.")
        } else {
            format!("{take} Lower the count for {later}. It is now 0 for {}: store day {}, and add to the queue.", jobs(&freed), day[node] + 1)
        });
        walk.graph("graph", 0..n).edges(&graph);
        walk.array("indegree", &indegree)
            .current(&graph[node])
            .row("day", &day)
            .read(node)
            .current(&freed);
        walk.queue("queue", &queue);
    }
    walk.step(if day.contains(&-1) {
        "The queue is empty. The jobs that still have -1 are on a cycle or behind one, so they can never start."
    } else {
        "The queue is empty and every job has a day, so the rules have no cycle."
    });
    day
}

fn jobs(numbers: &[usize]) -> String {
    listed(numbers.iter().map(|number| format!("job {number}")))
}
