impl Solution {
    pub fn count_reached(n: i32, roads: Vec<Vec<i32>>, start: i32) -> i32 {
        let mut seen = vec![false; n as usize];
        let mut stack = vec![start];
        let mut count = 0;
        while let Some(node) = stack.pop() {
            if !std::mem::replace(&mut seen[node as usize], true) {
                count += 1;
                stack.extend(
                    roads
                        .iter()
                        .filter(|road| road[0] == node)
                        .map(|road| road[1]),
                );
            }
        }
        count
    }
}
