impl Solution {
    pub fn tightest_gap_between_items(mut nums: Vec<i32>) -> i32 {
        // Once sorted, the closest two items are neighbours.
        nums.sort_unstable();
        nums.windows(2).map(|pair| pair[1] - pair[0]).fold(i32::MAX, i32::min)
    }
}
