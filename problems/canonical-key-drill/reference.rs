use std::collections::HashMap;

impl Solution {
    pub fn largest_family(tunes: Vec<Vec<i32>>) -> i32 {
        let mut sizes = HashMap::new();
        for tune in &tunes {
            *sizes.entry(key_of(tune)).or_insert(0) += 1;
        }
        sizes.into_values().max().unwrap_or(0)
    }
}

/// The same for all tunes of a family, and for no other tune.
fn key_of(tune: &[i32]) -> Vec<i32> {
    tune.iter().map(|note| note - tune[0]).collect()
}
