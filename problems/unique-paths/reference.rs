impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        // The top row has one route to each square.
        let mut routes = vec![1; n as usize];
        for _ in 1..m {
            for column in 1..routes.len() {
                routes[column] += routes[column - 1];
            }
        }
        routes[n as usize - 1]
    }
}
