//! Go's definition of the function that the judge supplies, in place of the file's own stub.

use super::read;
use super::starter::type_name;
use crate::deck::Supplied;
use crate::lang::redefinitions::blank;

/// Declarations for the glue. `name` is a variable, since a file's `init` may assign to its stub.
pub fn definition(supplied: &Supplied, name: &str) -> String {
    let ([below, equal, above], most) = (supplied.answers(), supplied.most_calls);
    let (returns, exit_code) = (type_name(&supplied.returns()), Supplied::EXIT_CODE);
    format!(
        "var {name} = drill_ask
func drill_ask(argument int) {returns} {{
return [3]{returns}{{{below}, {equal}, {above}}}[1+drill_harness.CompareToSecret(argument, {most}, {exit_code})]
}}
"
    )
}

/// Keeps the lines and the columns.
pub fn without_stub(supplied: &Supplied, text: &str) -> String {
    let (file, mut text) = (read(text), text.to_owned());
    let name = file.outline.name_of(supplied);
    for declaration in file.declarations.iter().filter(|it| it.receiver.is_none()) {
        match declaration.names.iter().find(|own| own.text == name) {
            Some(_) if declaration.keyword() == "func" => {
                blank(&mut text, declaration.range.clone())
            }
            // Its declaration may have other variables too.
            Some(own) => {
                let unnamed = format!("{:1$}", "_", name.len());
                text.replace_range(own.offset..own.offset + name.len(), &unnamed)
            }
            None => {}
        }
    }
    text
}
