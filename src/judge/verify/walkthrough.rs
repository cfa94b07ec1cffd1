//! Whether a card's walkthrough is right, and readable on the input that it is taught on.

use crate::judge::cases::{self, Case};
use crate::judge::lesson::taught_case;
use crate::judge::oracle::Oracle;
use crate::judge::walkthrough::{HOOK, Walkthrough, line_of_hook, walk};
use crate::kit::Dice;
use crate::kit::walk::Step;
use crate::lang::rust::HOOKS_FILE;
use anyhow::{Result, anyhow, ensure};

/// Says what keeps these steps from reading well. Only `ui/` knows how they are drawn.
pub type LayoutCheck<'a> = &'a (dyn Fn(&[Step]) -> Option<String> + Sync);

const TINY_INPUTS: usize = 200;
/// With fewer than this, a hook that gives up on nearly everything would pass.
const FEWEST_WALKED: usize = 20;

/// Walks the small ones among `cases`, more tiny inputs, and the taught one.
pub fn check(oracle: &mut Oracle, cases: &[Case], layout: LayoutCheck) -> Result<()> {
    let card = oracle.card;
    let taught = taught_case(oracle)?;
    if !oracle.has_hook(HOOK) {
        ensure!(!card.is_built_in(), card.error("format", "a built-in card needs a walkthrough"));
        return Ok(());
    }
    let line = line_of_hook(oracle);
    let fault = |cause: String| Err(anyhow!(card.error_in(HOOKS_FILE, line, cause)));

    let tiny = cases::tiny(oracle, TINY_INPUTS, &mut Dice::new(1))?;
    let tiny = Case::of_legal(oracle, tiny)?;
    let mut small: Vec<&Case> = cases.iter().chain(&tiny).collect();
    small.retain(|case| case.size <= cases::SMALL);
    small.sort_by_key(|case| case.size);
    let mut walked = 0;
    for case in small {
        let walkthrough = walk(oracle, &case.arguments(), &case.expected())?;
        walked += usize::from(matches!(walkthrough, Walkthrough::Walked { .. }));
    }
    if walked < FEWEST_WALKED {
        return fault(format!(
            "the walkthrough finds all but {walked} small inputs too large; take fewer steps, or draw less"
        ));
    }

    let mut run = || walk(oracle, &taught.arguments(), &taught.expected());
    let flaw = match (run()?, run()?) {
        (Walkthrough::Walked { steps, .. }, Walkthrough::Walked { steps: again, .. }) => {
            if steps != again {
                Some(
                    "it differs from run to run; draw a BTreeMap or a BTreeSet, not a hashed one"
                        .into(),
                )
            } else if steps.len() < 2 {
                Some("it has fewer than two steps; choose a better input with `teach_on`".into())
            } else {
                layout(&steps)
            }
        }
        _ => Some("it is too large to draw; choose a smaller input with `teach_on`".to_owned()),
    };
    flaw.map_or(Ok(()), |flaw| fault(format!("on the input that the walkthrough teaches, {flaw}")))
}
