//! The reason for a quality, as a phrase that can follow "Quality 4: ".

use super::growth;
use crate::trainer::{AttemptFacts, Grade};

pub(super) fn reason(grade: Grade) -> String {
    match grade {
        Grade::GaveUp => "gave up before any failed check",
        Grade::GaveUpAfterFailing => "gave up after a failed check",
        Grade::LeftUnsolved => "the day ended with no pass",
        Grade::UnsolvedInMock => "not solved in the mock",
        Grade::SelfRated(_) => "your own rating",
        Grade::Accepted(facts) => {
            let slower = facts.slower_growth.map(growth::phrase);
            let but = slower.map(|phrase| format!("; its growth is {phrase}"));
            return of_pass(facts) + &but.unwrap_or_default();
        }
    }
    .to_owned()
}

fn of_pass(facts: AttemptFacts) -> String {
    let how = match facts {
        AttemptFacts { is_after_mock_ended: true, .. } => {
            return "solved after the mock's time was up".to_owned();
        }
        AttemptFacts { explained: true, .. } => "after reading the explanation today".to_owned(),
        AttemptFacts { hints: 1, .. } => "with a hint".to_owned(),
        AttemptFacts { hints: hints @ 2.., .. } => format!("with {hints} hints"),
        AttemptFacts { failures: 1, .. } => "after one failed check".to_owned(),
        AttemptFacts { failures: failures @ 2.., .. } => format!("after {failures} failed checks"),
        _ => "first try".to_owned(),
    };
    let is_first_try = how == "first try";
    let against_target = match facts.seconds {
        None if is_first_try => return format!("solved {how}, but not timed by `drill start`"),
        Some(_) if facts.is_over_target(2) => "more than twice",
        Some(_) if is_first_try && facts.is_over_target(1) => "over",
        Some(_) if is_first_try => "within",
        _ => return format!("solved {how}"),
    };
    let minutes = facts.seconds.unwrap_or(0).div_ceil(60).max(1);
    let pause = if is_first_try { "" } else { "," };
    format!(
        "solved {how}{pause} in {minutes} min, {against_target} the target of {}",
        facts.target_minutes
    )
}
