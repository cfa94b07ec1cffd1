impl Solution {
    pub fn best_alternating_sum(nums: Vec<i32>) -> i32 {
        // The best totals with an even or an odd number of items taken.
        // Half of MIN means impossible, and is safe to subtract from.
        let (mut even, mut odd) = (0, i32::MIN / 2);
        for num in nums {
            // Taking the item changes the state. Skipping it does not.
            let (to_even, to_odd) = (odd - num, even + num);
            (even, odd) = (even.max(to_even), odd.max(to_odd));
        }
        even.max(odd)
    }
}
