impl Solution {
    pub fn first_bad_version(&self, n: i32) -> i32 {
        let (mut low, mut high, mut middle) = (1, n, 1);
        while low <= high {
            middle = low + (high - low) / 2;
            if self.isBadVersion(middle) {
                high = middle - 1;
            } else {
                low = middle + 1;
            }
        }
        middle
    }
}
