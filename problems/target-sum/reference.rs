impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let total: i32 = nums.iter().sum();
        if target.abs() > total || (total - target) % 2 != 0 {
            return 0;
        }
        let minus = (total - target) as usize / 2;
        // ways[sum] counts the subsets, of numbers to negate, with that sum.
        let mut ways = vec![0; minus + 1];
        ways[0] = 1;
        for num in nums.into_iter().map(|num| num as usize) {
            for sum in (num..=minus).rev() {
                ways[sum] += ways[sum - num];
            }
        }
        ways[minus]
    }
}
