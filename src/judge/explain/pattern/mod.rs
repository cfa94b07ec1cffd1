//! What the failing cases have in common, where no pitfall names the mistake.

mod condition;
mod slip;
#[cfg(test)]
mod tests;

pub use condition::{Condition, Property, Relation};
pub use slip::Slip;

use crate::deck::{self, Comparison, Signature};
use crate::kit::Value;
use std::collections::{HashMap, HashSet};

/// The chance, at most, that a condition with no bearing on the bug holds on every failure.
const COINCIDENCE: f64 = 1e-6;
/// A condition that nearly every input meets tells nothing.
const MOST_SHARE: f64 = 0.9;
/// With fewer, "only" and "every" say too little.
const LEAST_CASES: usize = 20;

/// True of the cases that ran. At least one of its two parts is there.
#[derive(Debug, PartialEq)]
pub struct Pattern {
    pub cases: usize,
    pub failed: usize,
    pub when: Option<Split>,
    pub slip: Option<Slip>,
}

/// Every failing case meets the condition.
#[derive(Debug, PartialEq)]
pub struct Split {
    pub condition: Condition,
    /// Whether every case that meets it fails, too.
    pub is_exact: bool,
}

/// One case, and what the solution answered.
pub struct Sample {
    pub input: Vec<Value>,
    pub expected: Value,
    pub actual: Value,
    pub is_right: bool,
}

pub fn find(signature: &Signature, comparison: &Comparison, samples: &[Sample]) -> Option<Pattern> {
    let failed = samples.iter().filter(|sample| !sample.is_right).count();
    if failed == 0 || samples.len() < LEAST_CASES {
        return None;
    }
    let slip = slip::find(signature, comparison, samples);
    let when = match &slip {
        Some(slip) if slip.explains_when() => None,
        _ => cleanest_split(signature, samples),
    };
    (when.is_some() || slip.is_some()).then_some(Pattern {
        cases: samples.len(),
        failed,
        when,
        slip,
    })
}

fn cleanest_split(signature: &Signature, samples: &[Sample]) -> Option<Split> {
    let failing = || samples.iter().filter(|sample| !sample.is_right);
    let mut shared = condition::all(signature);
    shared.retain(|condition| failing().all(|sample| condition.holds(signature, sample)));
    let sizes = samples.iter().map(|sample| deck::input_size(signature, &sample.input));
    let sizes: Vec<usize> = sizes.collect();
    let weighed = shared.into_iter().filter_map(|it| weigh(signature, it, samples, &sizes));
    weighed.min_by(|(one, _), (other, _)| one.total_cmp(other)).map(|(_, split)| split)
}

/// For a condition that every failure meets: the logarithm of the chance that this is luck.
fn weigh(
    signature: &Signature,
    condition: Condition,
    samples: &[Sample],
    sizes: &[usize],
) -> Option<(f64, Split)> {
    // Longer inputs fail more often and have more of everything, so a failure is compared only with
    // cases of its own size.
    let group = |size: usize| if condition.is_about_length() { 0 } else { size };
    let mut groups: HashMap<usize, (f64, f64)> = HashMap::new();
    let (mut meeting, mut failing_sizes) = (0, Vec::new());
    for (sample, &size) in samples.iter().zip(sizes) {
        let holds = !sample.is_right || condition.holds(signature, sample);
        let (met, all) = groups.entry(group(size)).or_default();
        (*met, *all) = (*met + f64::from(holds), *all + 1.0);
        meeting += usize::from(holds);
        failing_sizes.extend((!sample.is_right).then_some(size));
    }
    let share = |size: &usize| groups[&group(*size)].0 / groups[&group(*size)].1;
    let log_chance: f64 = failing_sizes.iter().map(share).map(f64::ln).sum();
    let is_exact = meeting == failing_sizes.len();
    // There is only one empty list, so its failure can never be unlikely enough.
    let is_sure = log_chance <= COINCIDENCE.ln() || (is_exact && condition.is_smallest_input());
    // A bug that shows at one length alone is no matter of odd and even.
    let is_varied =
        !condition.is_length_parity() || failing_sizes.iter().collect::<HashSet<_>>().len() >= 3;
    let is_telling = is_exact || meeting as f64 <= MOST_SHARE * samples.len() as f64;
    (is_sure && is_varied && is_telling).then_some((log_chance, Split { condition, is_exact }))
}
