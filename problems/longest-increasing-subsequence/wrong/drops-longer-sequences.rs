impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let (mut stack, mut best) = (Vec::new(), 0);
        for item in nums {
            stack.truncate(stack.partition_point(|&kept| kept < item));
            stack.push(item);
            best = best.max(stack.len());
        }
        best as i32
    }
}
