impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let mut open: Vec<usize> = (0..nums.len()).collect();
        open.sort_by_key(|&house| -nums[house]);
        let mut haul = 0;
        while let Some(&richest) = open.first() {
            haul += nums[richest];
            open.retain(|house| house.abs_diff(richest) > 1);
        }
        haul
    }
}
