class LRUCache {
public:
    LRUCache(int capacity) : capacity(capacity) {
        dummy.prev = dummy.next = &dummy;
    }

    int get(int key) {
        auto found = nodes.find(key);
        if (found == nodes.end()) return -1;
        Entry* node = &found->second;
        unlink(node);
        pushFront(node);
        return node->value;
    }

    void put(int key, int value) {
        if (nodes.count(key)) {
            unlink(&nodes[key]);
        } else if (nodes.size() == capacity) {
            int oldest = dummy.prev->key;
            unlink(dummy.prev);
            nodes.erase(oldest);
        }
        nodes[key] = Entry{key, value};
        pushFront(&nodes[key]);
    }

private:
    struct Entry {
        int key = 0, value = 0;
        Entry *prev = nullptr, *next = nullptr;
    };

    size_t capacity;
    // The map owns the nodes, and never moves one in memory.
    unordered_map<int, Entry> nodes;
    // It closes the ring: next is the newest, and prev the oldest.
    Entry dummy;

    void unlink(Entry* node) {
        node->prev->next = node->next;
        node->next->prev = node->prev;
    }

    void pushFront(Entry* node) {
        node->prev = &dummy;
        node->next = dummy.next;
        node->next->prev = node;
        dummy.next = node;
    }
};
