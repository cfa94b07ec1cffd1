type entry struct {
	key, value int
	prev, next *entry
}

type LRUCache struct {
	capacity int
	nodes    map[int]*entry
	// It closes the ring: next is the newest, and prev the oldest.
	dummy *entry
}

func Constructor(capacity int) LRUCache {
	dummy := &entry{}
	dummy.prev, dummy.next = dummy, dummy
	return LRUCache{capacity, map[int]*entry{}, dummy}
}

func (c *LRUCache) Get(key int) int {
	node, found := c.nodes[key]
	if !found {
		return -1
	}
	unlink(node)
	c.pushFront(node)
	return node.value
}

func (c *LRUCache) Put(key int, value int) {
	if node, found := c.nodes[key]; found {
		unlink(node)
	} else if len(c.nodes) == c.capacity {
		oldest := c.dummy.prev
		unlink(oldest)
		delete(c.nodes, oldest.key)
	}
	c.nodes[key] = &entry{key: key, value: value}
	c.pushFront(c.nodes[key])
}

func unlink(node *entry) {
	node.prev.next = node.next
	node.next.prev = node.prev
}

func (c *LRUCache) pushFront(node *entry) {
	node.prev, node.next = c.dummy, c.dummy.next
	node.next.prev = node
	c.dummy.next = node
}
