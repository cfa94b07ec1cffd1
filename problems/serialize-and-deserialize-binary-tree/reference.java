class Codec {
    private static final String EMPTY = "#";

    public String serialize(TreeNode root) {
        List<String> tokens = new ArrayList<>();
        write(root, tokens);
        return String.join(",", tokens);
    }

    public TreeNode deserialize(String data) {
        return read(List.of(data.split(",")).iterator());
    }

    // Pre-order, with a marker for each empty subtree, so that each
    // subtree shows where it ends.
    private void write(TreeNode node, List<String> tokens) {
        if (node == null) {
            tokens.add(EMPTY);
            return;
        }
        tokens.add(String.valueOf(node.val));
        write(node.left, tokens);
        write(node.right, tokens);
    }

    // Uses up exactly the tokens of one subtree.
    private TreeNode read(Iterator<String> tokens) {
        String token = tokens.next();
        if (token.equals(EMPTY)) return null;
        TreeNode node = new TreeNode(Integer.parseInt(token));
        node.left = read(tokens);
        node.right = read(tokens);
        return node;
    }
}
