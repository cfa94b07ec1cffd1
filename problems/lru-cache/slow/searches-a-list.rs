struct LRUCache {
    capacity: usize,
    // From the oldest use to the newest.
    entries: Vec<(i32, i32)>,
}

impl LRUCache {
    fn new(capacity: i32) -> Self {
        LRUCache { capacity: capacity as usize, entries: Vec::new() }
    }

    fn get(&mut self, key: i32) -> i32 {
        let Some(place) = self.entries.iter().position(|it| it.0 == key) else {
            return -1;
        };
        let entry = self.entries.remove(place);
        self.entries.push(entry);
        entry.1
    }

    fn put(&mut self, key: i32, value: i32) {
        if self.get(key) != -1 {
            self.entries.pop();
        } else if self.entries.len() == self.capacity {
            self.entries.remove(0);
        }
        self.entries.push((key, value));
    }
}
