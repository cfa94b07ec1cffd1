impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = (low + high) / 2;
            let value = nums[middle as usize];
            if value == target {
                return vec![middle, middle];
            }
            if value < target {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        vec![-1, -1]
    }
}
