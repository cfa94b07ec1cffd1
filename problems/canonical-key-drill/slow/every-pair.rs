impl Solution {
    pub fn largest_family(tunes: Vec<Vec<i32>>) -> i32 {
        let alike = |a: &[i32], b: &[i32]| {
            a.len() == b.len()
                && a.iter().zip(b).all(|(x, y)| x - y == a[0] - b[0])
        };
        let sizes =
            tunes.iter().map(|a| tunes.iter().filter(|b| alike(a, b)).count());
        sizes.max().unwrap_or(0) as i32
    }
}
