use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn lowest_third_sums(nums: Vec<i32>) -> Vec<i32> {
        // low is a max-heap. Reverse makes high a min-heap.
        let (mut low, mut high) = (BinaryHeap::new(), BinaryHeap::new());
        let (mut total, mut sums) = (0, Vec::new());
        for (i, num) in nums.into_iter().enumerate() {
            // Order: only the largest of low crosses to high.
            low.push(num);
            let largest = low.pop().unwrap();
            high.push(Reverse(largest));
            total += num - largest;
            // Size: low takes one back if it is too small.
            if low.len() < (i + 1) / 3 {
                let Reverse(smallest) = high.pop().unwrap();
                low.push(smallest);
                total += smallest;
            }
            sums.push(total);
        }
        sums
    }
}
