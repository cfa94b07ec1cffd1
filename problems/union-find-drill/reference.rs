impl Solution {
    pub fn group_sizes(n: i32, pairs: Vec<Vec<i32>>) -> Vec<i32> {
        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut size = vec![1; n as usize];
        let mut sizes = Vec::new();
        for pair in &pairs {
            let mut a = Self::find(&mut parent, pair[0] as usize);
            let mut b = Self::find(&mut parent, pair[1] as usize);
            if a != b {
                // Union by size: the smaller tree goes under the larger.
                if size[a] < size[b] {
                    (a, b) = (b, a);
                }
                parent[b] = a;
                size[a] += size[b];
            }
            sizes.push(size[a]);
        }
        sizes
    }

    fn find(parent: &mut [usize], mut x: usize) -> usize {
        while parent[x] != x {
            // Path compression: point x at its grandparent.
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        x
    }
}
