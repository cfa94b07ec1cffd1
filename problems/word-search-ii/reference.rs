#[derive(Default)]
struct Trie {
    // Most nodes have one child, so 26 slots each would be mostly empty.
    children: Vec<(char, Trie)>,
    word: Option<String>,
}

impl Trie {
    fn place_of(&self, letter: char) -> Option<usize> {
        self.children.iter().position(|child| child.0 == letter)
    }
}

impl Solution {
    pub fn find_words(
        mut board: Vec<Vec<char>>,
        words: Vec<String>,
    ) -> Vec<String> {
        let mut root = Trie::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.chars() {
                let place = node.place_of(letter).unwrap_or_else(|| {
                    node.children.reserve_exact(1);
                    node.children.push((letter, Trie::default()));
                    node.children.len() - 1
                });
                node = &mut node.children[place].1;
            }
            node.word = Some(word);
        }
        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                explore(&mut board, (row, column), &mut root, &mut found);
            }
        }
        found
    }
}

fn explore(
    board: &mut [Vec<char>],
    (row, column): (usize, usize),
    parent: &mut Trie,
    found: &mut Vec<String>,
) {
    let cell = board.get(row).and_then(|cells| cells.get(column));
    let Some(&letter) = cell else { return };
    let Some(place) = parent.place_of(letter) else { return };
    let node = &mut parent.children[place].1;
    // Taken out of the trie, so that a second trail cannot report it again.
    found.extend(node.word.take());
    board[row][column] = '#';
    for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
        let next =
            (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        explore(board, next, node, found);
    }
    board[row][column] = letter;
}
