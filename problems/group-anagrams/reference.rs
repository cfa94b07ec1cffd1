use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<_, Vec<String>> = HashMap::new();
        for word in strs {
            // Anagrams, and only anagrams, have the same letter counts.
            let mut counts = [0u8; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
