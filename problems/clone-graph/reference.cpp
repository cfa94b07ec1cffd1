class Solution {
public:
    Node* cloneGraph(Node* node) {
        unordered_map<Node*, Node*> copies;
        return node ? copyOf(node, copies) : nullptr;
    }

private:
    Node* copyOf(Node* original, unordered_map<Node*, Node*>& copies) {
        if (copies.contains(original)) return copies[original];
        Node* copy = new Node(original->val);
        // Recorded first, since each neighbour leads back here.
        copies[original] = copy;
        for (Node* neighbour : original->neighbors) {
            copy->neighbors.push_back(copyOf(neighbour, copies));
        }
        return copy;
    }
};
