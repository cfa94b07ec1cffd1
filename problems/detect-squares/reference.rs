use std::collections::HashMap;

#[derive(Default)]
struct DetectSquares {
    copies: HashMap<(i32, i32), i32>,
}

impl DetectSquares {
    fn new() -> Self {
        Self::default()
    }

    fn add(&mut self, point: Vec<i32>) {
        *self.copies.entry((point[0], point[1])).or_default() += 1;
    }

    fn count(&self, point: Vec<i32>) -> i32 {
        let (x, y) = (point[0], point[1]);
        let at = |corner| self.copies.get(&corner).copied().unwrap_or(0);
        let mut total = 0;
        for (&(px, py), &opposite) in &self.copies {
            // The opposite corner fixes the other two.
            if px != x && (px - x).abs() == (py - y).abs() {
                total += opposite * at((x, py)) * at((px, y));
            }
        }
        total
    }
}
