#[derive(Default)]
struct WordDictionary {
    children: [Option<Box<WordDictionary>>; 26],
    is_word: bool,
}

impl WordDictionary {
    fn new() -> Self {
        Self::default()
    }

    fn add_word(&mut self, word: String) {
        let mut node = self;
        for letter in word.bytes() {
            node = node.children[usize::from(letter - b'a')]
                .get_or_insert_with(Box::default);
        }
        node.is_word = true;
    }

    fn search(&self, word: String) -> bool {
        self.matches(word.as_bytes())
    }

    fn matches(&self, pattern: &[u8]) -> bool {
        let Some((&first, rest)) = pattern.split_first() else {
            return self.is_word;
        };
        // A letter allows one child, and a dot allows them all.
        let candidates = match first {
            b'.' => &self.children[..],
            letter => {
                std::slice::from_ref(&self.children[usize::from(letter - b'a')])
            }
        };
        candidates.iter().flatten().any(|child| child.matches(rest))
    }
}
