use std::collections::BinaryHeap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        // The farthest point kept is on top, ready to leave.
        let mut heap = BinaryHeap::new();
        for point in points {
            let (x, y) = (point[0], point[1]);
            heap.push((x * x + y * y, point));
            if heap.len() > k as usize {
                heap.pop();
            }
        }
        heap.into_iter().map(|(_, point)| point).collect()
    }
}
