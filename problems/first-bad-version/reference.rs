impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        // The first bad version is always from low to high.
        let (mut low, mut high) = (1, n);
        while low < high {
            // The sum of low and high could overflow.
            let middle = low + (high - low) / 2;
            if self.isBadVersion(middle) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        low
    }
}
