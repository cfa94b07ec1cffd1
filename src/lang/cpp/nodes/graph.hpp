class Node {
public:
    int val;
    std::vector<Node*> neighbors;
    Node(int val = 0, std::vector<Node*> neighbors = {}) : val(val), neighbors(neighbors) {}
};
