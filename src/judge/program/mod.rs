//! Building a solution, and feeding it cases.

mod build;
mod runner;
mod self_test;
mod solution;

pub use build::{BuildContext, Program};
pub use runner::{Input, Outcome, Runner};
pub use self_test::{BrokenToolchain, self_test};
pub use solution::{Loaded, Solution};
