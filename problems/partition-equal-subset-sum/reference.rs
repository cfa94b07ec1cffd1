impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        if total % 2 == 1 {
            return false;
        }
        let half = total as usize / 2;
        let mut possible = vec![false; half + 1];
        possible[0] = true;
        for num in nums.into_iter().map(|num| num as usize) {
            // Downwards, so that the smaller sum does not contain num yet.
            for sum in (num..=half).rev() {
                possible[sum] |= possible[sum - num];
            }
        }
        possible[half]
    }
}
