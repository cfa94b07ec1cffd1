impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let (downs, rights) = (m as i64 - 1, n as i64 - 1);
        let (shorter, longer) = (downs.min(rights), downs.max(rights));
        (1..=shorter).fold(1, |routes, step| routes * (longer + step) / step)
            as i32
    }
}
