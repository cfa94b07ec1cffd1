class Solution {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        String word;
    }

    public List<String> findWords(char[][] board, String[] words) {
        TrieNode root = new TrieNode();
        for (String word : words) {
            TrieNode node = root;
            for (char letter : word.toCharArray()) {
                int i = letter - 'a';
                if (node.children[i] == null) {
                    node.children[i] = new TrieNode();
                }
                node = node.children[i];
            }
            node.word = word;
        }

        List<String> found = new ArrayList<>();
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                explore(board, r, c, root, found);
            }
        }
        return found;
    }

    private void explore(char[][] board, int r, int c, TrieNode parent,
            List<String> found) {
        int rows = board.length, columns = board[0].length;
        if (r < 0 || r >= rows || c < 0 || c >= columns) return;
        char letter = board[r][c];
        if (letter == '#') return;
        TrieNode node = parent.children[letter - 'a'];
        if (node == null) return;
        if (node.word != null) {
            // Taken out, so that a second trail cannot report it again.
            found.add(node.word);
            node.word = null;
        }
        board[r][c] = '#';
        explore(board, r + 1, c, node, found);
        explore(board, r - 1, c, node, found);
        explore(board, r, c + 1, node, found);
        explore(board, r, c - 1, node, found);
        board[r][c] = letter;
    }
}
