impl Solution {
    pub fn group_sizes(n: i32, pairs: Vec<Vec<i32>>) -> Vec<i32> {
        let mut labels: Vec<i32> = (0..n).collect();
        let mut sizes = Vec::new();
        for pair in &pairs {
            let (a, b) = (labels[pair[0] as usize], labels[pair[1] as usize]);
            labels
                .iter_mut()
                .filter(|label| **label == b)
                .for_each(|label| *label = a);
            sizes.push(labels.iter().filter(|&&label| label == a).count() as i32);
        }
        sizes
    }
}
