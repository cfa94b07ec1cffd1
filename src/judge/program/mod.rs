//! Building a solution, and feeding it cases.

mod build;
mod runner;
mod solution;

pub use build::{BuildContext, Program};
pub use runner::{Input, Outcome, Runner};
pub use solution::{Loaded, Solution};
