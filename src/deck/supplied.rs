//! A function that the judge supplies, through which a solution asks about a secret number.

use super::signature::{Function, Signature};
use super::types::Type;
use heck::ToSnakeCase;
use serde::Deserialize;
use std::fmt;

const MOST_CALLS: u32 = 1_000_000_000;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supplied {
    pub name: String,
    /// The name of its one parameter, an int.
    pub param: String,
    /// The card's last parameter, which is part of the input and is never passed.
    pub secret: String,
    below: Answer,
    equal: Answer,
    above: Answer,
    /// The class from which a Java solution inherits it.
    pub java_class: String,
    /// In one case.
    pub most_calls: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(untagged, expecting = "an answer is true, false or a whole number of 32 bits")]
pub enum Answer {
    Bool(bool),
    Int(i32),
}

/// As a literal of any compiled language.
impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Bool(truth) => truth.fmt(out),
            Answer::Int(number) => number.fmt(out),
        }
    }
}

impl Supplied {
    /// One call too many ends the solution's process with this, so that no `catch` can hide it.
    pub const EXIT_CODE: i32 = 87;

    /// For an argument below, equal to and above the secret.
    pub fn answers(&self) -> [Answer; 3] {
        [self.below, self.equal, self.above]
    }

    pub fn returns(&self) -> Type {
        if matches!(self.equal, Answer::Bool(_)) { Type::Bool } else { Type::Int }
    }

    /// Every accepted spelling, the usual one first.
    pub fn names(&self) -> Vec<String> {
        let mut names = vec![self.name.clone(), self.name.to_snake_case()];
        names.dedup();
        names
    }

    /// As a line of Markdown among the card's constraints.
    pub fn constraint(&self) -> String {
        let Supplied { name, secret, most_calls, .. } = self;
        format!("`{secret}` is not passed to you. Ask `{name}`, at most {most_calls} times a case")
    }

    /// The key that is wrong, if one is, and why.
    pub fn fault(
        &self,
        function: &Function,
        signature: &Signature,
        is_identifier: fn(&str) -> bool,
    ) -> Option<(&'static str, &'static str)> {
        const TABLE: &str = "[function.supplied]";
        let is_secret_last = function
            .params
            .last()
            .is_some_and(|last| last.name == self.secret && last.ty == Type::Int);
        let mut taken = function.names();
        taken.extend(function.passed().map(|(_, param)| param.name.clone()));
        let mut classes = signature.class_names();
        classes.extend(signature.supplied_node_classes().iter().map(|kind| kind.class.to_owned()));
        classes.extend(signature.row_classes().iter().map(|class| class.name.clone()));
        let is_bool = self.answers().map(|answer| matches!(answer, Answer::Bool(_)));
        Some(if signature.class().is_some() {
            ("[class]", "only a [function] can have a supplied function, and a method cannot")
        } else if !is_identifier(&self.name) || self.names().iter().any(|it| taken.contains(it)) {
            (TABLE, "its `name` must be an identifier that the function and its parameters lack")
        } else if !is_identifier(&self.param) {
            ("param", "`param` must be an identifier")
        } else if !is_secret_last || function.in_place.as_ref() == Some(&self.secret) {
            ("secret", "`secret` must name the function's last parameter, an int that is no result")
        } else if is_bool != [is_bool[0]; 3] {
            ("below", "`below`, `equal` and `above` must all be booleans, or all be whole numbers")
        } else if self.answers() == [self.equal; 3] {
            ("below", "`below`, `equal` and `above` are all the same, so they tell nothing")
        } else if !is_identifier(&self.java_class) || classes.contains(&self.java_class) {
            ("java_class", "`java_class` must be an identifier that is no other class's name")
        } else if !(1..=MOST_CALLS).contains(&self.most_calls) {
            ("most_calls", "`most_calls` must be 1 to 1000000000")
        } else {
            return None;
        })
    }
}
