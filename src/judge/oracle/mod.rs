//! A card's own code at work: the reference that answers, and the hooks. They run outside
//! drill's process, so ask about many inputs at once wherever they are known in advance.

mod card_code;
pub mod compare;

use crate::deck::{self, Card, Code, Comparison};
use crate::judge::card_fault::{CardFault, brief};
use crate::judge::program::{BuildContext, Input};
use crate::judge::reason::Cause;
use crate::kit::{FromValue, Panel, Value, wire};
use crate::lang::rust::HOOKS_FILE;
use anyhow::{Result, anyhow};
use card_code::CardCode;

/// No hook is asked to draw an input above this size.
pub(super) const MOST_DRAWN: usize = 400;

pub struct Oracle<'a> {
    pub context: BuildContext<'a>,
    pub card: &'a Card,
    /// Also runs the card's known-wrong solutions.
    pub code: CardCode<'a>,
    reference: &'a Code,
    defined_hooks: Vec<String>,
}

impl<'a> Oracle<'a> {
    pub fn new(context: BuildContext<'a>) -> Result<Oracle<'a>> {
        let card = context.card;
        let reference = card
            .oracle()
            .ok_or_else(|| card.error("format", "the card has no reference solution"))?;
        let mut code = CardCode::new(context);
        code.prepare(reference)?;
        let ask = |hooks| code.call(hooks, wire::encode_list(&[Value::Null]).into());
        let defined = card.file(HOOKS_FILE).map(ask).transpose()?;
        let defined_hooks: Vec<String> = defined.as_ref().map(Vec::from_value).unwrap_or_default();
        if card.compare == Comparison::Checker
            && !defined_hooks.iter().any(|name| name == "is_right")
        {
            return Err(anyhow!(card.error("compare", "a checker needs `is_right` in hooks.rs")));
        }
        Ok(Oracle { context, card, code, reference, defined_hooks })
    }

    /// One for another thread, with processes of its own.
    pub fn duplicate(&self) -> Oracle<'a> {
        let (code, defined_hooks) = (CardCode::new(self.context), self.defined_hooks.clone());
        Oracle { code, defined_hooks, ..*self }
    }

    /// Ends its processes, which cannot outlive the thread that started them. They restart on demand.
    pub fn stop_processes(&mut self) {
        self.code.stop_processes();
    }

    /// What one of the card's solutions gives, as it is.
    pub fn call(&mut self, solution: &Code, input: &[Value]) -> Result<Value> {
        self.code.call(solution, wire::encode_list(input).into())
    }

    pub fn answer(&mut self, input: &[Value]) -> Result<Value> {
        let answer = self.call(self.reference, input)?;
        conformed(self.card, &self.reference.file, input, answer)
    }

    /// Each input, encoded, with its answer; `None` where that is too large for a harness to reply.
    pub fn answer_each(
        &mut self,
        inputs: &[Vec<Value>],
    ) -> Result<impl Iterator<Item = Result<Option<(Input, Value)>>>> {
        let (card, file) = (self.card, &self.reference.file);
        let encoded: Vec<Input> =
            inputs.iter().map(|input| wire::encode_list(input).into()).collect();
        let answers = self.code.call_each(self.reference, encoded.clone())?;
        Ok(answers.zip(inputs).zip(encoded).map(move |((answer, input), encoded)| match answer {
            Err(error) if is_too_large(&error) => Ok(None),
            answer => Ok(Some((encoded, conformed(card, file, input, answer?)?))),
        }))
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

    /// Each input, or `None` where it breaks a constraint.
    pub fn legal_each(&mut self, inputs: Vec<Vec<Value>>) -> Result<Vec<Option<Vec<Value>>>> {
        let signature = &self.card.signature;
        let fits = |input: &Vec<Value>| deck::check_input(signature, input).is_ok();
        let mut kept: Vec<_> = inputs.into_iter().map(|input| Some(input).filter(fits)).collect();
        if let Some(hooks) = self.hooks_with("is_legal") {
            let requests = kept.iter_mut().flatten().map(|input| request("is_legal", input, []));
            let replies = self.code.call_each(hooks, requests.collect())?;
            for (reply, input) in replies.zip(kept.iter_mut().filter(|input| input.is_some())) {
                if reply? == Value::Bool(false) {
                    *input = None;
                }
            }
        }
        Ok(kept)
    }

    /// Each drawn input after the `plant` hook, which gets the seed beside it.
    pub fn plant_each(&mut self, drawn: Vec<(Vec<Value>, u64)>) -> Result<Vec<Vec<Value>>> {
        let signature = &self.card.signature;
        let Some(hooks) = self.hooks_with("plant") else {
            return Ok(drawn.into_iter().map(|(input, _)| input).collect());
        };
        // Only the encoded form is kept, or a large input would be held twice.
        let encode = |(mut input, seed): (Vec<Value>, u64)| {
            (request("plant", &mut input, [Value::Int(seed as i64)]), input.len())
        };
        let (requests, lengths): (Vec<Input>, Vec<usize>) = drawn.into_iter().map(encode).unzip();
        let replies = self.code.call_each(hooks, requests.clone())?;
        let planted = |(index, reply): (usize, Result<Value>)| match reply {
            // A draw may miss a constraint. The hook need not cope, as the draw is then discarded.
            Err(error) if error.is::<CardFault>() => {
                let mut input = wire::decode_trusted(&requests[index]).into_items();
                input.truncate(lengths[index]);
                if deck::check_input(signature, &input).is_ok() { Err(error) } else { Ok(input) }
            }
            reply => reply.map(Value::into_items),
        };
        replies.enumerate().map(planted).collect()
    }

    /// Whether `actual` is a right answer. It is first brought to the result's type, where it can be.
    pub fn accepts(
        &mut self,
        input: &mut Vec<Value>,
        expected: &Value,
        actual: &mut Value,
    ) -> Result<bool> {
        Ok(self.accepts_each([(input, expected, actual)])?[0])
    }

    /// The same for many, each an input, the expected answer and the actual one.
    pub fn accepts_each<'v>(
        &mut self,
        answers: impl IntoIterator<Item = (&'v mut Vec<Value>, &'v Value, &'v mut Value)>,
    ) -> Result<Vec<bool>> {
        let (card, mut verdicts) = (self.card, Vec::new());
        let (mut undecided, mut requests) = (Vec::new(), Vec::new());
        for (input, expected, actual) in answers {
            let conforms = compare::conform(&card.signature, input, actual);
            if conforms && card.compare == Comparison::Checker && actual != expected {
                undecided.push(verdicts.len());
                requests.push(request("is_right", input, [expected.clone(), actual.clone()]));
            }
            verdicts.push(conforms && compare::same(&card.compare, expected, actual));
        }
        if let Some(hooks) = self.hooks_with("is_right").filter(|_| !requests.is_empty()) {
            for (reply, index) in self.code.call_each(hooks, requests)?.zip(undecided) {
                verdicts[index] = reply? == Value::Bool(true);
            }
        }
        Ok(verdicts)
    }

    /// Nothing where the card has no trace, or the input is too large to draw.
    pub fn trace(&mut self, input: &mut Vec<Value>) -> Result<Vec<Panel>> {
        if deck::input_size(&self.card.signature, input) > MOST_DRAWN {
            return Ok(Vec::new());
        }
        Ok(self.hook("trace", input, [])?.as_ref().map(Vec::from_value).unwrap_or_default())
    }

    /// `None` where the card has no such hook.
    pub(super) fn hook<const EXTRAS: usize>(
        &mut self,
        name: &str,
        input: &mut Vec<Value>,
        extras: [Value; EXTRAS],
    ) -> Result<Option<Value>> {
        let hooks = self.hooks_with(name);
        hooks.map(|hooks| self.code.call(hooks, request(name, input, extras))).transpose()
    }

    pub(super) fn has_hook(&self, name: &str) -> bool {
        self.hooks_with(name).is_some()
    }

    fn hooks_with(&self, name: &str) -> Option<&'a Code> {
        self.card.file(HOOKS_FILE).filter(|_| self.defined_hooks.iter().any(|it| it == name))
    }
}

/// A call of a hook. The input is borrowed, and left as it was, to save copying a large one.
fn request<const EXTRAS: usize>(
    hook: &str,
    input: &mut Vec<Value>,
    extras: [Value; EXTRAS],
) -> Input {
    let length = input.len();
    input.extend(extras.into_iter().chain([Value::Str(hook.to_owned())]));
    let request = wire::encode_list(input).into();
    input.truncate(length);
    request
}

fn conformed(card: &Card, file: &str, input: &[Value], mut answer: Value) -> Result<Value> {
    if compare::conform(&card.signature, input, &mut answer) {
        return Ok(answer);
    }
    let cause = format!("gives {}, which is not of the result's type", brief(&answer));
    Err(anyhow!(card.error_in(file, 1, cause)))
}

fn is_too_large(error: &anyhow::Error) -> bool {
    let reason = error.downcast_ref::<CardFault>().and_then(|fault| fault.reason.as_ref());
    reason.is_some_and(|reason| reason.cause == Cause::AnswerTooLarge)
}
