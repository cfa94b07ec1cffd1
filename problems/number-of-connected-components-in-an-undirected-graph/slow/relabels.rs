impl Solution {
    pub fn count_components(n: i32, edges: Vec<Vec<i32>>) -> i32 {
        let (mut labels, mut components): (Vec<i32>, i32) =
            ((0..n).collect(), n);
        for edge in edges {
            let (kept, dropped) =
                (labels[edge[0] as usize], labels[edge[1] as usize]);
            if kept != dropped {
                labels
                    .iter_mut()
                    .filter(|label| **label == dropped)
                    .for_each(|it| *it = kept);
                components -= 1;
            }
        }
        components
    }
}
