class Solution {
    private static class TrieNode {
        final TrieNode[] children = new TrieNode[26];
        // How many words pass through this node, or end at it.
        int count;
    }

    public int[] prefixCounts(String[] words, String[] prefixes) {
        TrieNode root = new TrieNode();
        for (String word : words) insert(root, word);
        int[] counts = new int[prefixes.length];
        for (int i = 0; i < prefixes.length; i++) {
            counts[i] = countWith(root, prefixes[i]);
        }
        return counts;
    }

    private void insert(TrieNode node, String word) {
        for (char letter : word.toCharArray()) {
            int i = letter - 'a';
            if (node.children[i] == null) node.children[i] = new TrieNode();
            node = node.children[i];
            node.count++;
        }
    }

    private int countWith(TrieNode node, String prefix) {
        for (char letter : prefix.toCharArray()) {
            node = node.children[letter - 'a'];
            if (node == null) return 0;
        }
        return node.count;
    }
}
