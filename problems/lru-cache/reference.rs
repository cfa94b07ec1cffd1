use std::collections::HashMap;

// It closes the list into a ring: next is the newest, prev the oldest.
const DUMMY: usize = 0;

// Links are indexes into `entries`, so no node has two owners.
#[derive(Default)]
struct Entry {
    key: i32,
    value: i32,
    prev: usize,
    next: usize,
}

struct LRUCache {
    capacity: usize,
    nodes: HashMap<i32, usize>,
    entries: Vec<Entry>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        LRUCache {
            capacity: capacity as usize,
            nodes: HashMap::new(),
            entries: vec![Entry::default()],
        }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(&node) = self.nodes.get(&key) else { return -1 };
        let value = self.entries[node].value;
        self.unlink(node);
        self.push_front(node, key, value);
        value
    }

    fn put(&mut self, key: i32, value: i32) {
        let node = match self.nodes.get(&key) {
            Some(&known) => {
                self.unlink(known);
                known
            }
            None if self.nodes.len() == self.capacity => {
                // Evict the oldest, and use its slot again.
                let oldest = self.entries[DUMMY].prev;
                self.unlink(oldest);
                self.nodes.remove(&self.entries[oldest].key);
                oldest
            }
            None => {
                self.entries.push(Entry::default());
                self.entries.len() - 1
            }
        };
        self.nodes.insert(key, node);
        self.push_front(node, key, value);
    }

    fn unlink(&mut self, node: usize) {
        let Entry { prev, next, .. } = self.entries[node];
        self.entries[prev].next = next;
        self.entries[next].prev = prev;
    }

    fn push_front(&mut self, node: usize, key: i32, value: i32) {
        let next = self.entries[DUMMY].next;
        self.entries[node] = Entry { key, value, prev: DUMMY, next };
        self.entries[next].prev = node;
        self.entries[DUMMY].next = node;
    }
}
