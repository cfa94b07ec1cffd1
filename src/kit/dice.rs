/// Seeded randomness (SplitMix64). It is no crate because a card's hooks are built by a bare rustc.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Dice(seed)
    }

    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From `low` to `high`, both included; `low` when there is nothing between.
    pub fn long(&mut self, low: i64, high: i64) -> i64 {
        let choices = u128::from(high.max(low).abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.roll()) * choices) >> 64) as i64)
    }

    pub fn int(&mut self, low: i32, high: i32) -> i32 {
        self.long(low.into(), high.into()) as i32
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        self.long(low as i64, high as i64) as usize
    }

    /// An index into `count` items.
    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count.saturating_sub(1))
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.below(times) == 0
    }

    /// Panics when there are no items.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
