use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        // Indexes whose numbers decrease, so the maximum is at the front.
        let mut window: VecDeque<usize> = VecDeque::new();
        let mut maximums = Vec::new();
        for (i, &num) in nums.iter().enumerate() {
            // An older number that is no larger is never needed again.
            while window.back().is_some_and(|&j| nums[j] <= num) {
                window.pop_back();
            }
            window.push_back(i);
            if window[0] + k == i {
                window.pop_front();
            }
            if i + 1 >= k {
                maximums.push(nums[window[0]]);
            }
        }
        maximums
    }
}
