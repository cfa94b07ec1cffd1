//! Finds the functions of a file that the card calls.

use super::declarations::{Declaration, File};
use super::names::spellings;
use crate::deck::{Function, Signature};
use crate::lang::outline::capitalised;

pub struct Entry<'a> {
    /// The type whose methods the functions are.
    pub class: Option<&'a str>,
    pub constructor: Option<Found<'a>>,
    pub functions: Vec<Found<'a>>,
}

pub struct Found<'a> {
    pub name: &'a str,
    pub line: usize,
}

impl<'a> Entry<'a> {
    /// The error says what the file lacks.
    pub fn find(file: &File<'a>, signature: &Signature) -> Result<Entry<'a>, String> {
        let all_of = |is_owner: &dyn Fn(Option<&str>) -> bool| {
            let find = |function| function_in(file, function, is_owner).ok_or(function);
            signature.functions().iter().map(find).collect::<Result<Vec<_>, _>>()
        };
        let is_design = matches!(signature, Signature::Design(_));
        if let (false, Ok(functions)) = (is_design, all_of(&|receiver| receiver.is_none())) {
            return Ok(Entry { class: None, constructor: None, functions });
        }
        let first = &signature.functions()[0];
        let Some(class) = class_in(file, signature) else {
            return Err(match signature.class() {
                Some(class) => format!("there is no type `{}`", class.name),
                None => format!("there is no function `{}`", first.name),
            });
        };
        // A method may also come from a type that the class embeds.
        let functions = all_of(&|receiver| receiver == Some(class))
            .or_else(|_| all_of(&|receiver| receiver.is_some()))
            .map_err(|missing| {
                format!("`{class}` has no method `{}`", capitalised(&missing.name))
            })?;
        let constructor = constructor_in(file, class, signature);
        if constructor.is_none() && (file.declares("Constructor") || takes_arguments(signature)) {
            return Err(format!("there is no `Constructor` that returns a `{class}`"));
        }
        Ok(Entry { class: Some(class), constructor, functions })
    }

    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.functions.iter().chain(&self.constructor).map(|found| found.name).chain(self.class)
    }
}

fn takes_arguments(signature: &Signature) -> bool {
    signature.class().is_some_and(|class| !class.params.is_empty())
}

fn function_in<'a>(
    file: &File<'a>,
    function: &Function,
    is_owner: &dyn Fn(Option<&str>) -> bool,
) -> Option<Found<'a>> {
    let is_candidate =
        |it: &&Declaration| matches!(it.keyword(), "func" | "var") && is_owner(it.receiver);
    let names = || file.declarations.iter().filter(is_candidate).flat_map(|it| &it.names);
    let mut spellings = spellings(&function.names());
    // `Search` is the method that others call, and `search` its helper.
    if !is_owner(None) {
        spellings.sort_by_key(|name| !name.starts_with(char::is_uppercase));
    }
    let name = spellings.iter().find_map(|wanted| names().find(|name| name.text == wanted))?;
    Some(Found { name: name.text, line: file.line_of(*name) })
}

/// The type with the card's name for it, or else the last one with the card's first method.
fn class_in<'a>(file: &File<'a>, signature: &Signature) -> Option<&'a str> {
    let types = || file.declarations.iter().filter(|it| it.keyword() == "type");
    let named = |wanted: &String| types().flat_map(|it| &it.names).find(|name| name.text == wanted);
    let methods = spellings(&signature.functions()[0].names());
    let has_method = |it: &&Declaration| methods.iter().any(|name| it.has_name(name));
    let by_method = || file.declarations.iter().rev().filter(has_method).find_map(|it| it.receiver);
    signature.class_names().iter().find_map(named).map(|name| name.text).or_else(by_method)
}

/// `Constructor`; or, as a package has room for only one of those, `Constructor208` or `NewTrie`.
fn constructor_in<'a>(file: &File<'a>, class: &str, signature: &Signature) -> Option<Found<'a>> {
    let rank = |it: &Declaration| {
        let name = it.names[0].text.to_lowercase();
        // With parameters that the card lacks, `newTrie` is only a helper.
        let fits = takes_arguments(signature) || it.tokens.get(3).is_some_and(|it| it.text == ")");
        let is_new = name.starts_with("new") && fits;
        [is_new, name.contains("constructor"), name == "constructor"].iter().rposition(|&is| is)
    };
    let makers = file.declarations.iter().filter(|it| it.makes(class));
    let (_, name) =
        makers.filter_map(|it| Some((rank(it)?, it.names[0]))).max_by_key(|&(rank, _)| rank)?;
    Some(Found { name: name.text, line: file.line_of(name) })
}
