class Solution {
    public Node cloneGraph(Node node) {
        return node == null ? null : copyOf(node, new HashMap<>());
    }

    private Node copyOf(Node original, Map<Node, Node> copies) {
        if (copies.containsKey(original)) return copies.get(original);
        Node copy = new Node(original.val);
        // Recorded first, since each neighbour leads back here.
        copies.put(original, copy);
        for (Node neighbour : original.neighbors) {
            copy.neighbors.add(copyOf(neighbour, copies));
        }
        return copy;
    }
}
