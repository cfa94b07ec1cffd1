use serde::{Deserialize, Serialize};
use std::fmt;

/// SM-2's measure of recall, from 0 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Quality(u8);

impl Quality {
    pub(super) const fn new(number: u8) -> Quality {
        Quality(number)
    }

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
