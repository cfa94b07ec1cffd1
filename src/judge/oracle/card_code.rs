//! One of a card's files, running in a bounded process as solutions do.

use crate::deck::Code;
use crate::judge::card_fault::{CardFault, brief};
use crate::judge::program::{BuildContext, Input, Outcome, Runner};
use crate::judge::reason::Reason;
use crate::kit::{Value, wire};
use anyhow::Result;
use std::sync::Arc;

/// A built-in card has been proved, so its code gets this many times a solution's limit: a slow
/// machine must not make the card look broken.
const BUILT_IN_TIME_SCALE: u32 = 4;

pub struct CardCode<'a> {
    runner: Runner<'a>,
}

impl<'a> CardCode<'a> {
    /// Its process starts at the first call.
    pub fn new(context: BuildContext<'a>, code: &Code) -> Result<CardCode<'a>> {
        let mut runner = Runner::new(Arc::new(context.card_program(code)?));
        if context.card.is_built_in() {
            runner.time_limit *= BUILT_IN_TIME_SCALE;
        }
        Ok(CardCode { runner })
    }

    pub fn file(&self) -> &str {
        &self.runner.program.source.name
    }

    /// A crash or a broken limit is a [`CardFault`].
    pub fn call(&mut self, args: &[Value]) -> Result<Value> {
        let input = wire::encode_list(args).into();
        self.submit(std::slice::from_ref(&input));
        self.result(&input)
    }

    /// The result of each call. They are sent ahead, which costs far less than one call at a time.
    pub fn call_each(&mut self, inputs: Vec<Input>) -> impl Iterator<Item = Result<Value>> {
        self.submit(&inputs);
        inputs.into_iter().map(|input| self.result(&input))
    }

    /// The next call starts it again.
    pub fn stop_process(&mut self) {
        self.runner.end();
    }

    fn submit(&mut self, inputs: &[Input]) {
        // An earlier caller may have left some results unread.
        self.runner.abandon();
        self.runner.forget_waiting();
        inputs.iter().for_each(|input| self.runner.submit(input));
    }

    fn result(&mut self, input: &Input) -> Result<Value> {
        let failure = match self.runner.next()? {
            Outcome::Answer(value, _) => return Ok(value),
            failure => failure,
        };
        let program = &self.runner.program;
        let reason =
            Reason::new(failure.cause_within(self.runner.time_limit, program), self.file());
        let sentence = format!("fails on {}", brief(&wire::decode(input).unwrap_or(Value::Null)));
        let error =
            program.context.card.error_in(self.file(), reason.line().unwrap_or(1), sentence);
        Err(CardFault { error, reason: Some(reason) }.into())
    }
}
