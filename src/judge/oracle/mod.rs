//! A card's own code at work: the reference that answers, and the hooks.

pub mod compare;

use crate::deck::{self, Card, Code, Comparison};
use crate::judge::program::{BuildContext, Outcome, Runner};
use crate::judge::wording;
use crate::kit::{Dice, EntryPoint, FromValue, Measurement, Panel, Value, wire};
use crate::lang::rust::{self, HOOKS_FILE};
use anyhow::{Result, anyhow};
use std::sync::Arc;

/// One of a card's files, ready to call: linked into drill, or running as solutions do.
pub struct CardCode<'a> {
    card: &'a Card,
    file: String,
    body: Body<'a>,
}

enum Body<'a> {
    Linked(EntryPoint),
    Confined(Box<Runner<'a>>),
}

impl<'a> CardCode<'a> {
    pub fn new(context: BuildContext<'a>, code: &Code) -> Result<CardCode<'a>> {
        let body = match linked(context.card, &code.file) {
            Some(entry) => Body::Linked(entry),
            None => Body::Confined(Box::new(Runner::new(Arc::new(context.build_own(code)?)))),
        };
        Ok(CardCode { card: context.card, file: code.file.clone(), body })
    }

    /// A crash or a broken limit is an error that names the card's file.
    pub fn call(&mut self, args: &[Value]) -> Result<Value> {
        let (line, cause) = match &mut self.body {
            Body::Linked(entry) => {
                match std::panic::catch_unwind(|| entry(args, &mut Measurement::new(false))) {
                    Ok(value) => return Ok(value),
                    Err(_) => (None, "it panicked".to_owned()),
                }
            }
            Body::Confined(runner) => match runner.ask(&wire::encode_list(args).into())? {
                Outcome::Answer(value, _) => return Ok(value),
                failure => wording::of_outcome(&failure, &runner.program),
            },
        };
        let input = wording::brief(&Value::List(args.to_vec()));
        Err(anyhow!(self.card.error_in(
            &self.file,
            line.unwrap_or(1),
            format!("fails on {input}: {cause}")
        )))
    }

    fn stop_processes(&mut self) {
        if let Body::Confined(runner) = &mut self.body {
            runner.end();
        }
    }
}

pub fn linked(card: &Card, file: &str) -> Option<EntryPoint> {
    card.is_built_in().then(|| rust::linked(&card.id, file)).flatten()
}

pub struct Oracle<'a> {
    pub context: BuildContext<'a>,
    pub card: &'a Card,
    reference: CardCode<'a>,
    hooks: Option<CardCode<'a>>,
    defined_hooks: Vec<String>,
}

impl<'a> Oracle<'a> {
    pub fn new(context: BuildContext<'a>) -> Result<Oracle<'a>> {
        let card = context.card;
        let reference = card
            .oracle()
            .ok_or_else(|| card.error("format", "the card has no reference solution"))?;
        let reference = CardCode::new(context, reference)?;
        let mut hooks =
            card.file(HOOKS_FILE).map(|code| CardCode::new(context, code)).transpose()?;
        let defined = hooks.as_mut().map(|hooks| hooks.call(&[Value::Null])).transpose()?;
        let defined_hooks: Vec<String> = defined.as_ref().map(Vec::from_value).unwrap_or_default();
        if card.compare == Comparison::Checker
            && !defined_hooks.iter().any(|name| name == "is_right")
        {
            return Err(anyhow!(card.error("compare", "a checker needs `is_right` in hooks.rs")));
        }
        Ok(Oracle { context, card, reference, hooks, defined_hooks })
    }

    /// Ends its processes, which cannot outlive the thread that started them. They restart on demand.
    pub fn stop_processes(&mut self) {
        self.reference.stop_processes();
        self.hooks.iter_mut().for_each(CardCode::stop_processes);
    }

    pub fn answer(&mut self, input: &[Value]) -> Result<Value> {
        let mut answer = self.reference.call(input)?;
        if !compare::conform(&self.card.signature, input, &mut answer) {
            let cause =
                format!("gives {}, which is not of the result's type", wording::brief(&answer));
            return Err(anyhow!(self.card.error_in(&self.reference.file, 1, cause)));
        }
        Ok(answer)
    }

    /// The first constraint that `input` breaks, if any.
    pub fn constraint_violation(&mut self, input: &mut Vec<Value>) -> Result<Option<String>> {
        if let Err(broken) = deck::check_input(&self.card.signature, input) {
            return Ok(Some(broken));
        }
        let is_illegal = self.hook("is_legal", input, [])? == Some(Value::Bool(false));
        Ok(is_illegal.then(|| {
            format!("it breaks one of the card's promises: {}", self.card.assumes.join("; "))
        }))
    }

    pub fn plant(&mut self, mut input: Vec<Value>, dice: &mut Dice) -> Result<Vec<Value>> {
        match self.hook("plant", &mut input, [Value::Int(dice.roll() as i64)]) {
            Ok(planted) => Ok(planted.map_or(input, Value::into_items)),
            // A draw may miss a constraint. The hook need not cope, as the draw is then discarded.
            Err(_) if deck::check_input(&self.card.signature, &input).is_err() => Ok(input),
            Err(error) => Err(error),
        }
    }

    /// Whether `actual` is a right answer. It is first brought to the result's type, where it can be.
    pub fn accepts(
        &mut self,
        input: &mut Vec<Value>,
        expected: &Value,
        actual: &mut Value,
    ) -> Result<bool> {
        if !compare::conform(&self.card.signature, input, actual) {
            return Ok(false);
        }
        if self.card.compare == Comparison::Checker && actual != expected {
            return Ok(self.hook("is_right", input, [expected.clone(), actual.clone()])?
                == Some(Value::Bool(true)));
        }
        Ok(compare::same(&self.card.compare, expected, actual))
    }

    /// Nothing where the card has no trace, or the input is too large to draw.
    pub fn trace(&mut self, input: &mut Vec<Value>) -> Result<Vec<Panel>> {
        const MOST_DRAWN: usize = 400;
        if deck::input_size(&self.card.signature, input) > MOST_DRAWN {
            return Ok(Vec::new());
        }
        Ok(self.hook("trace", input, [])?.as_ref().map(Vec::from_value).unwrap_or_default())
    }

    /// `None` where the card has no such hook. The input is borrowed to save copying a large one.
    fn hook<const EXTRAS: usize>(
        &mut self,
        name: &str,
        input: &mut Vec<Value>,
        extras: [Value; EXTRAS],
    ) -> Result<Option<Value>> {
        let Some(hooks) = self
            .hooks
            .as_mut()
            .filter(|_| self.defined_hooks.iter().any(|defined| defined == name))
        else {
            return Ok(None);
        };
        let length = input.len();
        input.extend(extras.into_iter().chain([Value::Str(name.to_owned())]));
        let result = hooks.call(input);
        input.truncate(length);
        result.map(Some)
    }
}
