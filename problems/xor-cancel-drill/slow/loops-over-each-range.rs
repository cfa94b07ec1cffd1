impl Solution {
    pub fn range_xors(nums: Vec<i32>, ranges: Vec<Vec<i32>>) -> Vec<i32> {
        let items =
            |range: &Vec<i32>| &nums[range[0] as usize..=range[1] as usize];
        ranges
            .iter()
            .map(|range| items(range).iter().fold(0, |all, num| all ^ num))
            .collect()
    }
}
