impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = [0; 3];
        for triplet in &triplets {
            // A triplet that is nowhere too large can only help.
            if (0..3).all(|i| triplet[i] <= target[i]) {
                for i in 0..3 {
                    merged[i] = merged[i].max(triplet[i]);
                }
            }
        }
        target == merged
    }
}
