impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut can_finish = vec![true; nums.len()];
        for from in (0..nums.len() - 1).rev() {
            let furthest = (from + nums[from] as usize).min(nums.len() - 1);
            can_finish[from] = (from + 1..=furthest).any(|to| can_finish[to]);
        }
        can_finish[0]
    }
}
