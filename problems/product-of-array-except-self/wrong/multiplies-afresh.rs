impl Solution {
    pub fn product_except_self(nums: Vec<i32>) -> Vec<i32> {
        let without = |own: usize| {
            let others = (0..nums.len()).filter(|&index| index != own);
            others.map(|index| nums[index]).product()
        };
        (0..nums.len()).map(without).collect()
    }
}
