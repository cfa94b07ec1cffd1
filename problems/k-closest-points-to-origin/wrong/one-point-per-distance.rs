use std::collections::BTreeMap;

impl Solution {
    pub fn k_closest(points: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut by_distance = BTreeMap::new();
        for point in points {
            let distance = point[0] * point[0] + point[1] * point[1];
            by_distance.insert(distance, point);
        }
        by_distance.into_values().take(k as usize).collect()
    }
}
