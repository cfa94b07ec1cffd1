//! A day being filled.

use super::{Pick, TaskKind};

pub struct Budget {
    pub picks: Vec<Pick>,
    pub minutes_left: u32,
    review_minutes_left: u32,
}

impl Budget {
    pub fn new(minutes: u32, review_minutes: u32) -> Budget {
        Budget { picks: Vec::new(), minutes_left: minutes, review_minutes_left: review_minutes }
    }

    pub fn has(&self, item: usize) -> bool {
        self.picks.iter().any(|pick| pick.item == item)
    }

    pub fn take(&mut self, pick: Pick) {
        self.minutes_left = self.minutes_left.saturating_sub(pick.minutes);
        if pick.kind != TaskKind::New {
            self.review_minutes_left = self.review_minutes_left.saturating_sub(pick.minutes);
        }
        self.picks.push(pick);
    }

    /// For anything but new cards. The first card of a day is taken however long it is.
    pub fn take_those_that_fit<'a>(&mut self, picks: impl IntoIterator<Item = &'a Pick>) {
        for &pick in picks {
            let fits = pick.minutes <= self.minutes_left.min(self.review_minutes_left);
            if (fits || self.picks.is_empty()) && !self.has(pick.item) {
                self.take(pick);
            }
        }
    }

    /// The same, while reviews leave this many of their minutes unused. The day's first review may
    /// use them, or a long card would never get its turn.
    pub fn take_sparing(&mut self, picks: &[Pick], spared: u32) {
        for pick in picks {
            let is_first = self.picks.iter().all(|taken| taken.kind == TaskKind::New);
            if is_first || pick.minutes + spared <= self.review_minutes_left {
                self.take_those_that_fit([pick]);
            }
        }
    }
}

pub fn minutes_of(picks: &[Pick]) -> u32 {
    picks.iter().map(|pick| pick.minutes).sum()
}
