impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        // Every index up to `reach` can be landed on, since a jump may be
        // cut short.
        let mut reach = 0;
        for (index, &jump) in nums.iter().enumerate() {
            if index > reach {
                return false;
            }
            reach = reach.max(index + jump as usize);
        }
        true
    }
}
