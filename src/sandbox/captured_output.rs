/// What a process printed: its beginning and its end, however much lay between.
pub struct CapturedOutput {
    kept_at_each_end: usize,
    head: Vec<u8>,
    tail: Vec<u8>,
    total: u64,
}

impl CapturedOutput {
    pub fn new(kept_at_each_end: usize) -> CapturedOutput {
        CapturedOutput { kept_at_each_end, head: Vec::new(), tail: Vec::new(), total: 0 }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.total += bytes.len() as u64;
        let (head, tail) = bytes.split_at(bytes.len().min(self.kept_at_each_end - self.head.len()));
        self.head.extend_from_slice(head);
        self.tail.extend_from_slice(tail);
        self.tail.drain(..self.tail.len().saturating_sub(self.kept_at_each_end));
    }

    pub fn clear(&mut self) {
        *self = CapturedOutput::new(self.kept_at_each_end);
    }

    pub fn total(&self) -> u64 {
        self.total
    }

    pub fn text(&self) -> String {
        if self.total == 0 {
            return String::new();
        }
        let skipped = self.total - (self.head.len() + self.tail.len()) as u64;
        let gap =
            if skipped > 0 { format!("\n[{skipped} bytes left out]\n") } else { String::new() };
        String::from_utf8_lossy(&[&self.head, gap.as_bytes(), &self.tail].concat()).into_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_both_ends_of_a_flood() {
        let mut captured_output = CapturedOutput::new(3);
        captured_output.push(b"abcd");
        assert_eq!(captured_output.text(), "abcd");
        captured_output.push(b"efghij");
        assert_eq!(captured_output.text(), "abc\n[4 bytes left out]\nhij");
    }
}
