impl Solution {
    pub fn count_walks(width: i32, steps: i32) -> i32 {
        const MOD: i64 = 1_000_000_007;
        let width = width as usize;
        let mut ways = vec![0; width];
        // Base case: there is one way to do nothing.
        ways[0] = 1;
        for _ in 0..steps {
            let mut next = vec![0; width];
            for i in 0..width {
                // Add up the ways for each possible last step.
                let left = if i > 0 { ways[i - 1] } else { 0 };
                let right = if i + 1 < width { ways[i + 1] } else { 0 };
                next[i] = (left + right) % MOD;
            }
            ways = next;
        }
        let total: i64 = ways.iter().sum();
        (total % MOD) as i32
    }
}
