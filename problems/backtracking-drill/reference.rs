impl Solution {
    pub fn count_uneven_lineups(heights: Vec<i32>, gap: i32) -> i32 {
        finishes(&heights, gap, None, &mut vec![false; heights.len()])
    }
}

/// The ways to finish a line that so far ends with the height `last`.
fn finishes(
    heights: &[i32],
    gap: i32,
    last: Option<i32>,
    placed: &mut [bool],
) -> i32 {
    if !placed.contains(&false) {
        return 1;
    }
    let mut ways = 0;
    for (index, &height) in heights.iter().enumerate() {
        if !placed[index]
            && last.is_none_or(|last| (height - last).abs() >= gap)
        {
            placed[index] = true;
            ways += finishes(heights, gap, Some(height), placed);
            placed[index] = false;
        }
    }
    ways
}
