//! How well an attempt went.

use serde::{Deserialize, Serialize};
use std::fmt;

/// SM-2's measure of recall, from 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Quality(u8);

impl Quality {
    pub fn get(self) -> u8 {
        self.0
    }

    pub fn is_lapse(self) -> bool {
        self.0 < 3
    }
}

impl TryFrom<u8> for Quality {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Quality, Self::Error> {
        if number <= 5 { Ok(Quality(number)) } else { Err("a quality runs from 0 to 5") }
    }
}

impl fmt::Display for Quality {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// The reason for a quality. It displays as a phrase that can follow "Quality 4: ".
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    GaveUp,
    GaveUpAfterFailing,
    LeftFailing,
    Explained,
    Hinted(usize),
    Retried(usize),
    OverTarget { seconds: u32, target_minutes: u32 },
    Untimed,
    WithinTarget { seconds: u32, target_minutes: u32 },
}

/// What bears on the grade of an accepted attempt.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AttemptFacts {
    pub explained: bool,
    pub hints: usize,
    pub failures: usize,
    /// Since `start`, where that was used.
    pub seconds: Option<u32>,
}

impl Grade {
    pub(super) fn accepted(facts: AttemptFacts, target_minutes: u32) -> Grade {
        match facts {
            AttemptFacts { explained: true, .. } => Grade::Explained,
            AttemptFacts { hints: hints @ 1.., .. } => Grade::Hinted(hints),
            AttemptFacts { failures: failures @ 1.., .. } => Grade::Retried(failures),
            AttemptFacts { seconds: None, .. } => Grade::Untimed,
            AttemptFacts { seconds: Some(seconds), .. }
                if seconds <= target_minutes.saturating_mul(60) =>
            {
                Grade::WithinTarget { seconds, target_minutes }
            }
            AttemptFacts { seconds: Some(seconds), .. } => {
                Grade::OverTarget { seconds, target_minutes }
            }
        }
    }

    pub(super) fn gave_up(failures: usize) -> Grade {
        if failures == 0 { Grade::GaveUp } else { Grade::GaveUpAfterFailing }
    }

    pub fn quality(self) -> Quality {
        Quality(match self {
            Grade::GaveUp => 0,
            Grade::GaveUpAfterFailing | Grade::LeftFailing => 1,
            Grade::Explained => 2,
            Grade::Hinted(_) | Grade::Retried(2..) => 3,
            Grade::Retried(_) | Grade::OverTarget { .. } | Grade::Untimed => 4,
            Grade::WithinTarget { .. } => 5,
        })
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let minutes = |seconds: u32| seconds.div_ceil(60).max(1);
        match *self {
            Grade::GaveUp => write!(out, "gave up before any failed check"),
            Grade::GaveUpAfterFailing => write!(out, "gave up after a failed check"),
            Grade::LeftFailing => write!(out, "the day ended after a failed check"),
            Grade::Explained => write!(out, "solved after reading the explanation today"),
            Grade::Hinted(1) => write!(out, "solved with a hint"),
            Grade::Hinted(hints) => write!(out, "solved with {hints} hints"),
            Grade::Retried(1) => write!(out, "solved after one failed check"),
            Grade::Retried(failures) => write!(out, "solved after {failures} failed checks"),
            Grade::Untimed => write!(out, "solved first try, but not timed by `drill start`"),
            Grade::OverTarget { seconds, target_minutes } => write!(
                out,
                "solved first try in {} min, over the target of {target_minutes}",
                minutes(seconds)
            ),
            Grade::WithinTarget { seconds, target_minutes } => write!(
                out,
                "solved first try in {} min, within the target of {target_minutes}",
                minutes(seconds)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_worst_circumstance_decides() {
        let quality = |facts| Grade::accepted(facts, 20).quality().get();
        let quick = AttemptFacts { seconds: Some(1200), ..AttemptFacts::default() };
        assert_eq!(quality(quick), 5);
        assert_eq!(quality(AttemptFacts { seconds: Some(1201), ..quick }), 4);
        assert_eq!(quality(AttemptFacts { seconds: None, ..quick }), 4);
        assert_eq!(quality(AttemptFacts { failures: 1, ..quick }), 4);
        assert_eq!(quality(AttemptFacts { failures: 2, ..quick }), 3);
        assert_eq!(quality(AttemptFacts { hints: 1, failures: 1, ..quick }), 3);
        assert_eq!(quality(AttemptFacts { explained: true, hints: 3, failures: 5, ..quick }), 2);
        assert_eq!([0, 1].map(|failures| Grade::gave_up(failures).quality().get()), [0, 1]);
    }
}
