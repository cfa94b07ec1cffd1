struct MedianFinder(Vec<i32>);

impl MedianFinder {
    fn new() -> Self {
        MedianFinder(Vec::new())
    }

    fn add_num(&mut self, num: i32) {
        let place = self.0.partition_point(|&other| other < num);
        self.0.insert(place, num);
    }

    fn find_median(&self) -> f64 {
        let count = self.0.len();
        f64::from(self.0[(count - 1) / 2] + self.0[count / 2]) / 2.0
    }
}
