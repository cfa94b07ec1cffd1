impl Solution {
    pub fn record_sums(data: Vec<i32>) -> Vec<i32> {
        let mut sums = Vec::new();
        // i always points at a length, never inside a record.
        let mut i = 0;
        while i < data.len() {
            let start = i + 1;
            let end = start + data[i] as usize;
            if end > data.len() {
                break;
            }
            sums.push(data[start..end].iter().sum());
            i = end;
        }
        sums
    }
}
