//! A card's files, running in bounded processes as solutions do.

use crate::deck::Code;
use crate::judge::card_fault::{CardFault, brief};
use crate::judge::program::{BuildContext, Input, Outcome, Runner};
use crate::judge::reason::Reason;
use crate::kit::{Value, wire};
use anyhow::Result;
use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

/// A built-in card has been proved, so its code gets this many times a solution's limit: a slow
/// machine must not make the card look broken.
const BUILT_IN_TIME_SCALE: u32 = 4;

/// Code that hangs in a batch is waited for twice, so a few calls go one by one.
const WORTH_BATCHING: usize = 50;

pub struct CardCode<'a> {
    context: BuildContext<'a>,
    /// By file. The files that are linked into drill share one process, under `None`.
    runners: HashMap<Option<String>, Runner<'a>>,
}

impl<'a> CardCode<'a> {
    pub fn new(context: BuildContext<'a>) -> CardCode<'a> {
        CardCode { context, runners: HashMap::new() }
    }

    /// A crash or a broken limit is a [`CardFault`].
    pub fn call(&mut self, code: &Code, input: Input) -> Result<Value> {
        let runner = self.submit(code, std::slice::from_ref(&input))?;
        result(runner, code, &input)
    }

    /// The result of each call. They are sent ahead, which costs far less than one call at a time.
    /// Leaving some unread costs a new process.
    pub fn call_each(
        &mut self,
        code: &Code,
        inputs: Vec<Input>,
    ) -> Result<impl Iterator<Item = Result<Value>>> {
        let runner = self.submit(code, &inputs)?;
        Ok(inputs.into_iter().map(|input| result(runner, code, &input)))
    }

    /// Ends the file's process, unless others share it.
    pub fn release(&mut self, code: &Code) {
        self.runners.remove(&Some(code.file.clone()));
    }

    /// The next call starts its process again.
    pub fn stop_processes(&mut self) {
        self.runners.values_mut().for_each(Runner::end);
    }

    /// Builds the file if need be. Its process starts at the first call.
    pub fn prepare(&mut self, code: &Code) -> Result<&mut Runner<'a>> {
        let linked = self.context.linked_entry(code);
        let runner = match self.runners.entry(linked.is_none().then(|| code.file.clone())) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => {
                let runner = place.insert(Runner::new(Arc::new(self.context.card_program(code)?)));
                if self.context.card.is_built_in() {
                    runner.time_limit *= BUILT_IN_TIME_SCALE;
                }
                runner
            }
        };
        runner.abandon();
        runner.entry = linked.unwrap_or(0);
        Ok(runner)
    }

    fn submit(&mut self, code: &Code, inputs: &[Input]) -> Result<&mut Runner<'a>> {
        let runner = self.prepare(code)?;
        runner.forget_waiting();
        runner.sends_batches = inputs.len() >= WORTH_BATCHING;
        inputs.iter().for_each(|input| runner.submit(input));
        Ok(runner)
    }
}

fn result(runner: &mut Runner, code: &Code, input: &Input) -> Result<Value> {
    let failure = match runner.next()? {
        Outcome::Answer(value, _) => return Ok(value),
        failure => failure,
    };
    let reason = Reason::new(failure.cause_within(runner.time_limit, &runner.program), &code.file);
    let sentence = format!("fails on {}", brief(&wire::decode_trusted(input)));
    let card = runner.program.context.card;
    let error = card.error_in(&code.file, reason.line().unwrap_or(1), sentence);
    Err(CardFault { error, reason: Some(reason) }.into())
}
