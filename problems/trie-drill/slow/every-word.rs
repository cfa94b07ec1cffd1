impl Solution {
    pub fn prefix_counts(
        words: Vec<String>,
        prefixes: Vec<String>,
    ) -> Vec<i32> {
        let count = |prefix: &str| {
            words.iter().filter(|word| word.starts_with(prefix)).count()
        };
        prefixes.iter().map(|prefix| count(prefix) as i32).collect()
    }
}
