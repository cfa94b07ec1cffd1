impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let last = nums.len() - 1;
        let mut fewest = vec![nums.len() as i32; nums.len()];
        fewest[0] = 0;
        for from in 0..last {
            for to in from + 1..=last.min(from + nums[from] as usize) {
                fewest[to] = fewest[to].min(fewest[from] + 1);
            }
        }
        fewest[last]
    }
}
