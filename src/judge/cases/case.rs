//! One input with its expected answer.

use crate::deck::{self, Card, Dimension};
use crate::judge::oracle::Oracle;
use crate::judge::program::Input;
use crate::kit::{Value, wire};
use anyhow::Result;

/// An answer must stay well inside what a harness may reply.
const MOST_ANSWER_BYTES: usize = 2 << 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Named(String),
    Fixed,
    /// From the seed, the search or shrinking. One that fails is remembered.
    Fresh,
    Remembered,
}

impl Origin {
    /// Of the case at this index among the examples, the edge cases and then the fixed cases.
    pub(super) fn at(card: &Card, index: usize) -> Origin {
        match card.examples().iter().chain(card.edge_cases()).nth(index) {
            Some(stated) => Origin::Named(
                stated.name.clone().unwrap_or_else(|| format!("Example {}", index + 1)),
            ),
            None => Origin::Fixed,
        }
    }
}

/// Kept encoded, at an eighth of the memory.
#[derive(Clone)]
pub struct Case {
    pub input: Input,
    pub(super) expected: Input,
    pub size: usize,
    pub origin: Origin,
}

impl Case {
    /// `input` must be legal.
    pub fn new(oracle: &mut Oracle, input: &[Value], origin: Origin) -> Result<Case> {
        Ok(Case {
            input: wire::encode_list(input).into(),
            expected: wire::encode(&oracle.answer(input)?).into(),
            size: deck::input_size(&oracle.card.signature, input),
            origin,
        })
    }

    /// A case for each legal input, but none where the answer is too large.
    pub fn batch(oracle: &mut Oracle, inputs: &[Vec<Value>], origin: &Origin) -> Result<Vec<Case>> {
        let signature = &oracle.card.signature;
        let mut cases = Vec::with_capacity(inputs.len());
        for (answered, arguments) in oracle.answer_each(inputs)?.zip(inputs) {
            let Some((input, answer)) = answered? else { continue };
            let expected: Input = wire::encode(&answer).into();
            if expected.len() <= MOST_ANSWER_BYTES {
                let size = deck::input_size(signature, arguments);
                cases.push(Case { input, expected, size, origin: origin.clone() });
            }
        }
        Ok(cases)
    }

    /// The same for inputs of any kind, less those that are illegal.
    pub fn of_legal(oracle: &mut Oracle, inputs: Vec<Vec<Value>>) -> Result<Vec<Case>> {
        let legal = Vec::from_iter(oracle.legal_each(inputs)?.into_iter().flatten());
        Case::batch(oracle, &legal, &Origin::Fresh)
    }

    pub fn name(&self) -> Option<String> {
        match &self.origin {
            Origin::Named(name) => Some(name.clone()),
            _ => None,
        }
    }

    pub fn arguments(&self) -> Vec<Value> {
        wire::decode_trusted(&self.input).into_items()
    }

    pub fn expected(&self) -> Value {
        wire::decode_trusted(&self.expected)
    }

    pub fn dimensions(&self, card: &Card) -> Vec<Dimension> {
        deck::dimensions(&card.signature, &self.arguments())
    }

    /// An answer to keep. Most are the expected one, and then take no memory.
    pub fn encode_answer(&self, answer: &Value) -> Input {
        let encoded = wire::encode(answer);
        if *encoded == *self.expected { self.expected.clone() } else { encoded.into() }
    }

    /// Whether `actual` is a right answer.
    pub fn accepts(&self, oracle: &mut Oracle, actual: &mut Value) -> Result<bool> {
        let expected = self.expected();
        Ok(*actual == expected || oracle.accepts(&mut self.arguments(), &expected, actual)?)
    }
}
