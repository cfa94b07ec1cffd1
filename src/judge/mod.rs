//! Cases, run, compare, shrink, diagnose, verdict; and the verification of cards.

mod cases;
mod check;
mod explain;
mod identify;
mod inspect;
mod judgement;
mod measure;
mod oracle;
mod program;
mod run;
mod verify;
mod wording;

pub use check::{Options, check};
pub use identify::{Submission, identify};
pub use inspect::{CaseResult, Lesson, MistakeExample, hidden_cases, lesson, run};
pub use judgement::{CaseReport, Cost, Depth, Judgement, Usage, Verdict};
pub use verify::{Verification, verify};

use std::thread::{Builder, Scope, ScopedJoinHandle};

/// Cards' linked code recurses as deeply as solutions may.
pub const STACK_BYTES: usize = 256 << 20;

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> std::io::Result<ScopedJoinHandle<'scope, T>> {
    Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
