class LRUCache {
    private static class Entry {
        final int key, value;
        Entry prev = this, next = this;

        Entry(int key, int value) {
            this.key = key;
            this.value = value;
        }
    }

    private final int capacity;
    private final Map<Integer, Entry> nodes = new HashMap<>();
    // It closes the ring: next is the newest, and prev the oldest.
    private final Entry dummy = new Entry(0, 0);

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        Entry node = nodes.get(key);
        if (node == null) return -1;
        unlink(node);
        pushFront(node);
        return node.value;
    }

    public void put(int key, int value) {
        if (nodes.containsKey(key)) {
            unlink(nodes.get(key));
        } else if (nodes.size() == capacity) {
            Entry oldest = dummy.prev;
            unlink(oldest);
            nodes.remove(oldest.key);
        }
        Entry node = new Entry(key, value);
        nodes.put(key, node);
        pushFront(node);
    }

    private void unlink(Entry node) {
        node.prev.next = node.next;
        node.next.prev = node.prev;
    }

    private void pushFront(Entry node) {
        node.prev = dummy;
        node.next = dummy.next;
        node.next.prev = node;
        dummy.next = node;
    }
}
