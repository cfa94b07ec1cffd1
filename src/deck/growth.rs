//! How fast a solution's time may grow, and the input on which to measure that.

use super::{Card, CardError, literal};
use crate::kit::{Dice, Value};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A time complexity that a card can expect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub enum GrowthClass {
    #[serde(rename = "O(1)")]
    Constant,
    #[serde(rename = "O(log n)")]
    Logarithmic,
    #[serde(rename = "O(n)")]
    Linear,
    #[serde(rename = "O(n log n)")]
    NLogN,
    #[serde(rename = "O(n^2)")]
    Quadratic,
    #[serde(rename = "O(n^3)")]
    Cubic,
    #[serde(rename = "O(2^n)")]
    Exponential,
}

impl GrowthClass {
    /// The power of n. Timing cannot see a factor of log n. Exponential comes after the last power.
    pub fn degree(self) -> u32 {
        match self {
            GrowthClass::Constant | GrowthClass::Logarithmic => 0,
            GrowthClass::Linear | GrowthClass::NLogN => 1,
            GrowthClass::Quadratic => 2,
            GrowthClass::Cubic => 3,
            GrowthClass::Exponential => 4,
        }
    }

    /// Any higher power counts as cubic.
    pub fn of_degree(degree: u32) -> GrowthClass {
        match degree {
            0 => GrowthClass::Logarithmic,
            1 => GrowthClass::Linear,
            2 => GrowthClass::Quadratic,
            _ => GrowthClass::Cubic,
        }
    }
}

impl fmt::Display for GrowthClass {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

/// A card's `[growth]` table.
#[derive(Debug, Deserialize)]
#[serde(try_from = "WrittenGrowth")]
pub enum GrowthKey {
    Measured(HardShape),
    Unmeasured,
}

/// An input for each size n, on which no approach can finish early.
#[derive(Debug)]
pub struct HardShape {
    /// For a class, that of one call.
    pub expected: GrowthClass,
    pub up_to: usize,
    input: toml::Table,
}

impl HardShape {
    pub const LEAST_SIZE: usize = 4;
    /// Room for three doubling sizes.
    pub const LEAST_TOP: usize = 4 * HardShape::LEAST_SIZE;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenGrowth {
    expected: Option<GrowthClass>,
    up_to: Option<usize>,
    input: Option<toml::Table>,
    /// Why growth cannot be told.
    unmeasured: Option<String>,
}

impl TryFrom<WrittenGrowth> for GrowthKey {
    type Error = String;

    fn try_from(written: WrittenGrowth) -> Result<GrowthKey, String> {
        Err(match (written.expected, written.up_to, written.input, written.unmeasured) {
            (None, None, None, Some(_)) => return Ok(GrowthKey::Unmeasured),
            (Some(GrowthClass::Exponential), ..) => {
                "nothing can be told to be slower than O(2^n); say so with `unmeasured`".to_owned()
            }
            (_, Some(..HardShape::LEAST_TOP), ..) => {
                format!("`up_to` must be at least {}", HardShape::LEAST_TOP)
            }
            (Some(expected), Some(up_to), Some(input), None) => {
                return Ok(GrowthKey::Measured(HardShape { expected, up_to, input }));
            }
            _ => "`[growth]` needs `expected`, `up_to` and `input`, or else `unmeasured` alone"
                .to_owned(),
        })
    }
}

impl Card {
    pub fn hard_shape(&self) -> Option<&HardShape> {
        match self.growth_key()? {
            GrowthKey::Measured(shape) => Some(shape),
            GrowthKey::Unmeasured => None,
        }
    }

    pub fn hard_input(
        &self,
        shape: &HardShape,
        n: usize,
        dice: &mut Dice,
    ) -> Result<Vec<Value>, CardError> {
        literal::input_of_size(&self.signature, &shape.input, n, dice.roll())
            .map_err(|cause| self.error("[growth]", format!("at n = {n}, {cause}")))
    }
}
