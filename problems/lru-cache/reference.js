class LRUCache {
    /** @param {number} capacity */
    constructor(capacity) {
        this.capacity = capacity;
        this.nodes = new Map();
        // It closes the ring: next is the newest, and prev the oldest.
        this.dummy = {};
        this.dummy.prev = this.dummy.next = this.dummy;
    }

    /**
     * @param {number} key
     * @return {number}
     */
    get(key) {
        const node = this.nodes.get(key);
        if (node === undefined) return -1;
        this.unlink(node);
        this.pushFront(node);
        return node.value;
    }

    /**
     * @param {number} key
     * @param {number} value
     */
    put(key, value) {
        if (this.nodes.has(key)) {
            this.unlink(this.nodes.get(key));
        } else if (this.nodes.size === this.capacity) {
            const oldest = this.dummy.prev;
            this.unlink(oldest);
            this.nodes.delete(oldest.key);
        }
        const node = { key, value, prev: null, next: null };
        this.nodes.set(key, node);
        this.pushFront(node);
    }

    unlink(node) {
        node.prev.next = node.next;
        node.next.prev = node.prev;
    }

    pushFront(node) {
        node.prev = this.dummy;
        node.next = this.dummy.next;
        node.next.prev = node;
        this.dummy.next = node;
    }
}
