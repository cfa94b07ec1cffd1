//! How a solution's time grows with the size of its input. docs/judge.md gives the method.

mod classify;
mod ladder;
mod shape;

pub use shape::check_shape;

use crate::judge::judgement::{Growth, GrowthReport, Ladder};
use crate::judge::program::Runner;
use anyhow::Result;
use classify::Reading;
use ladder::{Climber, Effort};

pub fn measure(runner: &mut Runner, seed: u64) -> Result<GrowthReport> {
    let Some(mut climber) = Climber::new(runner, seed) else { return Ok(GrowthReport::default()) };
    let (expected, mut ladders) = (climber.shape.expected, Vec::<Ladder>::new());
    let read = |effort| -> Result<Reading> {
        let Some(ladder) = climber.climb(effort)? else { return Ok(Reading::Unclear) };
        let reading = classify::read(&ladder, expected);
        ladders.push(ladder);
        Ok(reading)
    };
    let reading = decide(read)?;
    let growth = match reading {
        Reading::Within(measured) => Some(Growth { measured, expected, slower: false }),
        Reading::Slower(measured) => Some(Growth { measured, expected, slower: true }),
        Reading::Suspicious | Reading::Unclear => None,
    };
    Ok(GrowthReport { growth, ladders })
}

/// A quick ladder clears most solutions. Calling one slower takes two careful ladders that say so,
/// and none that clears it.
fn decide(mut read: impl FnMut(Effort) -> Result<Reading>) -> Result<Reading> {
    let quick = read(Effort::QUICK)?;
    if matches!(quick, Reading::Within(_) | Reading::Unclear) {
        return Ok(quick);
    }
    let mut accused = None;
    for effort in Effort::CAREFUL {
        match (read(effort)?, accused) {
            (Reading::Slower(second), Some(first)) => {
                return Ok(Reading::Slower(second.min(first)));
            }
            (Reading::Slower(first), None) => accused = Some(first),
            (Reading::Suspicious, _) if accused.is_some() || quick != Reading::Suspicious => {}
            (cleared @ Reading::Within(_), None) => return Ok(cleared),
            _ => break,
        }
    }
    Ok(Reading::Unclear)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deck::GrowthClass::{Cubic, Linear, Quadratic};
    use Reading::*;

    /// Every reading must be asked for, and no more.
    fn decided(readings: &[Reading]) -> Reading {
        let mut left = readings.iter();
        let decision = decide(|_| Ok(*left.next().unwrap())).unwrap();
        assert_eq!(left.next(), None);
        decision
    }

    #[test]
    fn an_accusation_needs_two_careful_ladders_and_no_clearing_one() {
        let (slow, fine) = (Slower(Quadratic), Within(Linear));
        assert_eq!(decided(&[fine]), fine);
        assert_eq!(decided(&[slow, fine]), fine);
        assert_eq!(decided(&[Suspicious, Suspicious]), Unclear);
        assert_eq!(decided(&[slow, slow, fine]), Unclear);
        assert_eq!(decided(&[slow, slow, Suspicious, Suspicious]), Unclear);
        assert_eq!(decided(&[Suspicious, Slower(Cubic), slow]), slow);
        assert_eq!(decided(&[slow, Suspicious, slow, slow]), slow);
    }
}
