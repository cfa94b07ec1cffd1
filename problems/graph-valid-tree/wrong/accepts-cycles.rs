impl Solution {
    pub fn valid_tree(n: i32, edges: Vec<Vec<i32>>) -> bool {
        let mut labels: Vec<i32> = (0..n).collect();
        for edge in edges {
            let (old, new) =
                (labels[edge[0] as usize], labels[edge[1] as usize]);
            labels
                .iter_mut()
                .filter(|label| **label == old)
                .for_each(|label| *label = new);
        }
        labels.iter().all(|&label| label == labels[0])
    }
}
