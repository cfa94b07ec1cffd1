impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        // total[i] is the best path down from index i of the row below.
        let mut total = vec![0; triangle.len() + 1];
        for row in triangle.iter().rev() {
            for (i, number) in row.iter().enumerate() {
                total[i] = number + total[i].min(total[i + 1]);
            }
        }
        total[0]
    }
}
