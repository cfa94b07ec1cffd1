impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        // `end` is the furthest index that `jumps` jumps can get to.
        let (mut jumps, mut end, mut reach) = (0, 0, 0);
        for i in 0..nums.len() - 1 {
            reach = reach.max(i + nums[i] as usize);
            if i == end {
                jumps += 1;
                end = reach;
            }
        }
        jumps
    }
}
