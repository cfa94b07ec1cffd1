impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        // Index i leads to index nums[i]. The cycle starts at the repeat.
        let next = |i: usize| nums[i] as usize;
        let (mut slow, mut fast) = (next(0), next(next(0)));
        while slow != fast {
            (slow, fast) = (next(slow), next(next(fast)));
        }
        // slow is whole laps ahead, so these two meet at the entrance.
        let mut finder = 0;
        while finder != slow {
            (finder, slow) = (next(finder), next(slow));
        }
        finder as i32
    }
}
