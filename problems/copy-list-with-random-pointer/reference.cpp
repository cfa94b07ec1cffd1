class Solution {
public:
    Node* copyRandomList(Node* head) {
        // The key is the node itself, because values can repeat.
        unordered_map<Node*, Node*> copies{{nullptr, nullptr}};
        for (Node* node = head; node; node = node->next) {
            copies[node] = new Node(node->val);
        }
        // Every copy exists now, so a pointer may lead anywhere.
        for (Node* node = head; node; node = node->next) {
            copies[node]->next = copies[node->next];
            copies[node]->random = copies[node->random];
        }
        return copies[head];
    }
};
