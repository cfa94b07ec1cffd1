impl Solution {
    pub fn lowest_third_sums(nums: Vec<i32>) -> Vec<i32> {
        let (mut seen, mut sums) = (Vec::new(), Vec::new());
        for num in nums {
            seen.push(num);
            seen.sort();
            sums.push(seen[..seen.len() / 3].iter().sum());
        }
        sums
    }
}
