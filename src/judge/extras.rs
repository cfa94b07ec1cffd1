//! Shrinking, diagnosis and measuring only add to a verdict, so their failure must not cost it.

use super::judgement::{Step, Warning};
use crate::sandbox::interrupt::Interrupted;
use anyhow::{Result, anyhow};
use std::panic::{self, AssertUnwindSafe};

/// The result of `work`; or `None` and a warning, if it fails or panics. Only Ctrl-C is an error.
pub fn attempt<T>(
    step: Step,
    warnings: &mut Vec<Warning>,
    work: impl FnOnce() -> Result<T>,
) -> Result<Option<T>> {
    let error = match panic::catch_unwind(AssertUnwindSafe(work)) {
        Ok(Ok(result)) => return Ok(Some(result)),
        Ok(Err(error)) if error.is::<Interrupted>() => return Err(error),
        Ok(Err(error)) => error,
        Err(panic) => {
            let literal = panic.downcast_ref::<&str>().copied();
            let message = literal.or(panic.downcast_ref::<String>().map(String::as_str));
            anyhow!("drill has a bug ({}); please report it", message.unwrap_or("a panic"))
        }
    };
    warnings.push(Warning::StepFailed(step, error));
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_warning_and_ctrl_c_does_not() {
        let mut warnings = Vec::new();
        let panicked = attempt::<()>(Step::Shrink, &mut warnings, || panic!("no such node"));
        assert!(matches!(panicked, Ok(None)));
        assert!(attempt::<()>(Step::Shrink, &mut warnings, || Err(Interrupted.into())).is_err());
        let [Warning::StepFailed(_, error)] = &warnings[..] else { panic!("{warnings:?}") };
        assert!(error.to_string().contains("no such node"));
    }
}
