class Entry:
    def __init__(self, key: int, value: int) -> None:
        self.key, self.value = key, value
        self.prev: Entry = self
        self.next: Entry = self


class LRUCache:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.nodes: dict[int, Entry] = {}
        # It closes the ring: next is the newest, and prev the oldest.
        self.dummy = Entry(0, 0)

    def get(self, key: int) -> int:
        if key not in self.nodes:
            return -1
        node = self.nodes[key]
        self.unlink(node)
        self.push_front(node)
        return node.value

    def put(self, key: int, value: int) -> None:
        if key in self.nodes:
            self.unlink(self.nodes[key])
        elif len(self.nodes) == self.capacity:
            oldest = self.dummy.prev
            self.unlink(oldest)
            del self.nodes[oldest.key]
        self.nodes[key] = Entry(key, value)
        self.push_front(self.nodes[key])

    def unlink(self, node: Entry) -> None:
        node.prev.next = node.next
        node.next.prev = node.prev

    def push_front(self, node: Entry) -> None:
        node.prev, node.next = self.dummy, self.dummy.next
        node.next.prev = node
        self.dummy.next = node
