struct MedianFinder {
    numbers: Vec<i32>,
}

impl MedianFinder {
    fn new() -> Self {
        MedianFinder { numbers: Vec::new() }
    }

    fn add_num(&mut self, num: i32) {
        self.numbers.push(num);
    }

    fn find_median(&self) -> f64 {
        let mut sorted = self.numbers.clone();
        sorted.sort();
        f64::from(sorted[(sorted.len() - 1) / 2] + sorted[sorted.len() / 2])
            / 2.0
    }
}
