impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        // 0s lie before `low`, 1s from there to `i`, and 2s from `high` on.
        let (mut low, mut i, mut high) = (0, 0, nums.len());
        while i < high {
            match nums[i] {
                0 => {
                    nums.swap(i, low);
                    low += 1;
                    i += 1;
                }
                1 => i += 1,
                _ => {
                    // The item that arrives is unread, so `i` stays.
                    high -= 1;
                    nums.swap(i, high);
                }
            }
        }
    }
}
