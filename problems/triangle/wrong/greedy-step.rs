impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        let (mut i, mut total) = (0, triangle[0][0]);
        for row in &triangle[1..] {
            if row[i + 1] < row[i] {
                i += 1;
            }
            total += row[i];
        }
        total
    }
}
