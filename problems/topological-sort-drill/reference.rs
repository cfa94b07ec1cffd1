use std::collections::VecDeque;

impl Solution {
    pub fn earliest_days(n: i32, rules: Vec<Vec<i32>>) -> Vec<i32> {
        let n = n as usize;
        let mut graph = vec![Vec::new(); n];
        let mut indegree = vec![0; n];
        for rule in &rules {
            let (a, b) = (rule[0] as usize, rule[1] as usize);
            graph[a].push(b);
            indegree[b] += 1;
        }

        // A node on a cycle, or behind one, never joins the queue.
        let mut day = vec![-1; n];
        let mut queue = VecDeque::new();
        for node in 0..n {
            if indegree[node] == 0 {
                day[node] = 0;
                queue.push_back(node);
            }
        }
        while let Some(node) = queue.pop_front() {
            for &next in &graph[node] {
                indegree[next] -= 1;
                if indegree[next] == 0 {
                    day[next] = day[node] + 1;
                    queue.push_back(next);
                }
            }
        }
        day
    }
}
