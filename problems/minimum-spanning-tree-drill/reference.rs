impl Solution {
    pub fn largest_saving(
        n: i32,
        cables: Vec<Vec<i32>>,
        costs: Vec<i32>,
    ) -> i32 {
        let mut order: Vec<usize> = (0..cables.len()).collect();
        order.sort_by_key(|&i| costs[i]);

        let mut parent: Vec<usize> = (0..n as usize).collect();
        let mut saved = 0;
        for i in order {
            let a = Self::find(&mut parent, cables[i][0] as usize);
            let b = Self::find(&mut parent, cables[i][1] as usize);
            if a == b {
                // It would close a cycle.
                saved += costs[i];
            } else {
                // It joins two groups, so it is in the spanning tree.
                parent[b] = a;
            }
        }
        saved
    }

    fn find(parent: &mut [usize], mut x: usize) -> usize {
        while parent[x] != x {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        x
    }
}
