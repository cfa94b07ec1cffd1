impl Solution {
    pub fn max_sub_array(nums: Vec<i32>) -> i32 {
        let mut best = nums[0];
        // The largest sum of a run that ends at the latest item.
        let mut ending = 0;
        for item in nums {
            ending = item.max(ending + item);
            best = best.max(ending);
        }
        best
    }
}
