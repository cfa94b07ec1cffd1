use std::collections::HashMap;

#[derive(Default)]
struct TrieNode {
    children: HashMap<char, TrieNode>,
    // How many words pass through this node, or end at it.
    count: i32,
}

impl TrieNode {
    fn insert(&mut self, word: &str) {
        let mut node = self;
        for letter in word.chars() {
            node = node.children.entry(letter).or_default();
            node.count += 1;
        }
    }

    fn count_with(&self, prefix: &str) -> i32 {
        let mut node = self;
        for letter in prefix.chars() {
            match node.children.get(&letter) {
                Some(child) => node = child,
                None => return 0,
            }
        }
        node.count
    }
}

type Words = Vec<String>;

impl Solution {
    pub fn prefix_counts(words: Words, prefixes: Words) -> Vec<i32> {
        let mut root = TrieNode::default();
        for word in &words {
            root.insert(word);
        }
        prefixes.iter().map(|prefix| root.count_with(prefix)).collect()
    }
}
