use std::collections::HashMap;

impl Solution {
    pub fn best_exchange(n: i32) -> i64 {
        Self::best(n as i64, &mut HashMap::new())
    }

    fn best(n: i64, memo: &mut HashMap<i64, i64>) -> i64 {
        if n == 0 {
            return 0;
        }
        // Look first, and store before you return.
        if let Some(&known) = memo.get(&n) {
            return known;
        }
        let mut swapped = 0;
        for part in [2, 3, 4] {
            swapped += Self::best(n / part, memo);
        }
        let result = n.max(swapped);
        memo.insert(n, result);
        result
    }
}
