impl Solution {
    pub fn range_xors(nums: Vec<i32>, ranges: Vec<Vec<i32>>) -> Vec<i32> {
        // prefix[i] is the XOR of the first i items.
        let mut prefix = vec![0; nums.len() + 1];
        for i in 0..nums.len() {
            prefix[i + 1] = prefix[i] ^ nums[i];
        }
        let mut results = Vec::new();
        for range in &ranges {
            let (left, right) = (range[0] as usize, range[1] as usize);
            // The items before left are in both, so they cancel.
            results.push(prefix[right + 1] ^ prefix[left]);
        }
        results
    }
}
