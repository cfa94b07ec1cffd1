impl Solution {
    pub fn min_window(s: String, t: String) -> String {
        let mut wanted = [0; 128];
        t.bytes().for_each(|letter| wanted[usize::from(letter)] += 1);
        let cover = |start: usize| {
            let (mut need, mut missing) = (wanted, t.len());
            let last = s[start..].bytes().position(|letter| {
                missing -= usize::from(need[usize::from(letter)] > 0);
                need[usize::from(letter)] -= 1;
                missing == 0
            })?;
            Some(&s[start..=start + last])
        };
        (0..s.len())
            .filter_map(cover)
            .min_by_key(|text| text.len())
            .unwrap_or("")
            .to_owned()
    }
}
