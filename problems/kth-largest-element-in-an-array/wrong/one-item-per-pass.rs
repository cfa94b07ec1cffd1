impl Solution {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        let target = nums.len() - k as usize;
        let (mut low, mut high) = (0, nums.len() - 1);
        loop {
            let mut place = low;
            for i in low..high {
                if nums[i] <= nums[high] {
                    nums.swap(i, place);
                    place += 1;
                }
            }
            nums.swap(place, high);
            match place.cmp(&target) {
                std::cmp::Ordering::Less => low = place + 1,
                std::cmp::Ordering::Greater => high = place - 1,
                std::cmp::Ordering::Equal => return nums[place],
            }
        }
    }
}
