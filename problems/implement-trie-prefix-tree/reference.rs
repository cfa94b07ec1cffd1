#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 26],
    // A word can end in the middle of another, so the shape alone does not
    // show it.
    is_word: bool,
}

impl Trie {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')]
                .get_or_insert_with(Box::default);
        }
        node.is_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.walk(&word).is_some_and(|node| node.is_word)
    }

    fn starts_with(&self, prefix: String) -> bool {
        self.walk(&prefix).is_some()
    }

    fn walk(&self, text: &str) -> Option<&Trie> {
        let mut node = self;
        for letter in text.bytes() {
            node = node.children[usize::from(letter - b'a')].as_deref()?;
        }
        Some(node)
    }
}
