impl Solution {
    pub fn min_interval(
        intervals: Vec<Vec<i32>>,
        queries: Vec<i32>,
    ) -> Vec<i32> {
        let answer = |query: i32| {
            let covering =
                intervals.iter().filter(|it| it[0] <= query && query <= it[1]);
            let first = covering.map(|it| (it[1], it[1] - it[0] + 1)).min();
            first.map_or(-1, |(_, size)| size)
        };
        queries.into_iter().map(answer).collect()
    }
}
