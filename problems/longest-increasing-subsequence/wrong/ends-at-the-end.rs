impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut lengths: Vec<i32> = Vec::new();
        for item in &nums {
            let smaller =
                nums.iter().zip(&lengths).filter(|(before, _)| *before < item);
            lengths.push(
                1 + smaller.map(|(_, &length)| length).max().unwrap_or(0),
            );
        }
        lengths[nums.len() - 1]
    }
}
