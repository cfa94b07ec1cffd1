//! The file beside a solution: the types that LeetCode would supply, and a `main` that hands the
//! solution's functions to the harness.

use super::declarations::File;
use super::entry::{Entry, Found};
use super::packages::HARNESS_PATH;
use super::{nodes, supplied};
use crate::deck::Signature;

/// With no entry it calls nothing, so that the compiler speaks of the solution alone.
pub fn write(entry: Option<&Entry>, file: &File, signature: &Signature) -> String {
    let is_missing = |name: &str| file.mentions(name) && !file.declares(name);
    let supplied =
        nodes::supplied(signature, file).into_iter().filter(|(name, _)| is_missing(name));
    let types: String = supplied.map(|(_, definition)| definition).collect();
    let import = format!("import drill_harness {HARNESS_PATH:?}\n");
    let (supplied, restore) = signature.supplied().map_or_else(Default::default, |supplied| {
        let name = file.outline.name_of(supplied);
        (supplied::definition(supplied, &name), format!("{name} = drill_ask\n"))
    });
    let Some(entry) = entry else {
        let import = if supplied.is_empty() { "" } else { &import };
        return format!("package main\n{import}{types}{supplied}");
    };
    let constructor = match &entry.constructor {
        Some(found) => function(found, None),
        None => "drill_harness.Function{},\n".to_owned(),
    };
    let functions: String = entry.functions.iter().map(|it| function(it, entry.class)).collect();
    format!(
        "package main\n{import}{types}{supplied}\
         func main() {{\n{restore}drill_harness.Serve(\n{constructor}{functions})\n}}\n"
    )
}

fn function(Found { name, line }: &Found, class: Option<&str>) -> String {
    let owner = class.map(|class| format!("(*{class}).")).unwrap_or_default();
    format!(
        "drill_harness.Function{{Name: \"{name}\", Line: {line}, IsMethod: {}, Value: {owner}{name}}},\n",
        class.is_some()
    )
}
