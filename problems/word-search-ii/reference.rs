#[derive(Default)]
struct Trie {
    children: [Option<Box<Trie>>; 26],
    word: Option<String>,
}

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut root = Trie::default();
        for word in words {
            let mut node = &mut root;
            for letter in word.bytes() {
                node = node.children[usize::from(letter - b'a')].get_or_insert_with(Box::default);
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
    let Some(&letter @ 'a'..='z') = cell else { return };
    let Some(node) = &mut parent.children[letter as usize - 'a' as usize] else { return };
    // Taken out of the trie, so that a second trail cannot report it again.
    found.extend(node.word.take());
    board[row][column] = '#';
    for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
        let next = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        explore(board, next, node, found);
    }
    board[row][column] = letter;
}
