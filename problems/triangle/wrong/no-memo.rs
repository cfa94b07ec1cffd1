impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        total(&triangle, 0)
    }
}

fn total(rows: &[Vec<i32>], i: usize) -> i32 {
    match rows {
        [] => 0,
        [row, below @ ..] => row[i] + total(below, i).min(total(below, i + 1)),
    }
}
