impl Solution {
    pub fn k_closest(mut points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut distances: Vec<i32> =
            points.iter().map(|p| p[0] * p[0] + p[1] * p[1]).collect();
        let mut closest = Vec::new();
        for _ in 0..k {
            let mut best = 0;
            for i in 1..distances.len() {
                if distances[i] < distances[best] {
                    best = i;
                }
            }
            distances.swap_remove(best);
            closest.push(points.swap_remove(best));
        }
        closest
    }
}
