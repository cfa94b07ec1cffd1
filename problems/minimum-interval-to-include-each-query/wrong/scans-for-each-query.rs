impl Solution {
    pub fn min_interval(
        intervals: Vec<Vec<i32>>,
        queries: Vec<i32>,
    ) -> Vec<i32> {
        let answer = |query: i32| {
            let covering =
                intervals.iter().filter(|it| it[0] <= query && query <= it[1]);
            covering.map(|it| it[1] - it[0] + 1).min().unwrap_or(-1)
        };
        queries.into_iter().map(answer).collect()
    }
}
