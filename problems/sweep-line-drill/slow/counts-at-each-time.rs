impl Solution {
    pub fn minutes_covered(shifts: Vec<Vec<i32>>, k: i32) -> i32 {
        let mut times = shifts.concat();
        times.sort();
        let at_work = |time: i32| {
            shifts.iter().filter(|s| s[0] <= time && time < s[1]).count()
        };
        let covered =
            times.windows(2).filter(|pair| at_work(pair[0]) >= k as usize);
        covered.map(|pair| pair[1] - pair[0]).sum()
    }
}
