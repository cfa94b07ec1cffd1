//! Builds and runs a tiny right solution, to tell a broken toolchain from a broken solution.

use super::build::BuildContext;
use super::runner::{Outcome, Runner};
use crate::cache::Cache;
use crate::deck::Card;
use crate::judge::reason::{Cause, Reason};
use crate::kit::wire;
use crate::lang::{Language, Source};
use anyhow::Result;
use std::sync::Arc;

#[derive(Debug, thiserror::Error)]
#[error("{language} does not work on this machine; repair or reinstall it")]
pub struct BrokenToolchain {
    pub language: &'static str,
    /// How the tiny solution failed, and what it printed.
    pub reason: Reason,
    pub printed: String,
}

pub fn self_test(language: &'static dyn Language, cache: &Cache) -> Result<()> {
    let toml = include_str!("self_test.toml").to_owned();
    let card = &Card::parse("self-test", "self-test".into(), toml, Vec::new())?;
    let (input, expected) = card.expand(&card.examples()[0])?;
    let (name, text) = (format!("self-test.{}", language.extension()), language.info().scaffold);
    let source = Source { name, text: text.to_owned() };
    let (cause, printed) = match (BuildContext { card, cache }).build(language, &source, false)? {
        Err(crash) => (Cause::Crashed(crash), String::new()),
        Ok(program) => {
            let mut runner = Runner::new(Arc::new(program));
            match runner.ask(&wire::encode_list(&input).into())? {
                Outcome::Answer(answer, _) if Some(&answer) == expected.as_ref() => return Ok(()),
                failure => (failure.cause(&runner.program), runner.printed),
            }
        }
    };
    let reason = Reason::new(cause, &source.name);
    Err(BrokenToolchain { language: language.info().title, reason, printed }.into())
}
