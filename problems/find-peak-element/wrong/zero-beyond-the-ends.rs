impl Solution {
    pub fn find_peak_element(nums: Vec<i32>) -> i32 {
        let at = |index: i32| nums.get(index as usize).copied().unwrap_or(0);
        let (mut low, mut high) = (0, nums.len() as i32 - 1);
        while low <= high {
            let middle = (low + high) / 2;
            if at(middle) < at(middle + 1) {
                low = middle + 1;
            } else if at(middle) < at(middle - 1) {
                high = middle - 1;
            } else {
                return middle;
            }
        }
        -1
    }
}
