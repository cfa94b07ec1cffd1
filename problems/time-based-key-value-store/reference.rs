use std::collections::HashMap;

#[derive(Default)]
struct TimeMap {
    // Timestamps only rise, so each list stays sorted.
    history: HashMap<String, Vec<(i32, String)>>,
}

impl TimeMap {
    fn new() -> Self {
        Self::default()
    }

    fn set(&mut self, key: String, value: String, timestamp: i32) {
        let versions = self.history.entry(key).or_default();
        versions.push((timestamp, value));
    }

    fn get(&self, key: String, timestamp: i32) -> String {
        let Some(versions) = self.history.get(&key) else {
            return String::new();
        };
        // A binary search for the first version that is too late.
        let low = versions.partition_point(|(time, _)| *time <= timestamp);
        if low == 0 {
            return String::new();
        }
        versions[low - 1].1.clone()
    }
}
