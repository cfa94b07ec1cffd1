impl Solution {
    pub fn can_partition(mut nums: Vec<i32>) -> bool {
        nums.sort_unstable();
        let total: i32 = nums.iter().sum();
        let (mut first, mut second) = (0, 0);
        for &num in nums.iter().rev() {
            if first <= second {
                first += num;
            } else {
                second += num;
            }
        }
        2 * first == total
    }
}
