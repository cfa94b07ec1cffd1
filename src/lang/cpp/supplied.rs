//! C++'s definition of the function that the judge supplies, in place of the file's own stubs.

use super::outline;
use super::starter::type_name;
use crate::deck::Supplied;
use crate::lang::edits::{Edit, edited};
use crate::lang::supplied::Stub;

#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Namespace,
    Class,
    Body,
}

/// What goes before the solution, and the solution with its stubs out of the way.
pub fn supply(supplied: &Supplied, text: &str) -> (String, String) {
    let name = outline(text).name_of(supplied);
    let ([below, equal, above], most) = (supplied.answers(), supplied.most_calls);
    let (returns, exit_code) = (type_name(&supplied.returns()), Supplied::EXIT_CODE);
    let definition = format!(
        "namespace drill_kit {{
             int secret;
             long long calls;
             {returns} ask(int argument) {{
                 if (++calls > {most}) std::exit({exit_code});
                 return argument < secret ? {below} : argument > secret ? {above} : {equal};
             }}
             // A constructor may take the secret for a stub, which is no longer asked.
             template <class Class> Class make() {{
                 if constexpr (std::is_default_constructible_v<Class>) return Class(); else return Class(1);
             }}
         }}
         {returns} {name}(int argument) {{ return drill_kit::ask(argument); }}\n"
    );
    (definition, edited(text, stub_edits(text, &name)))
}

/// A method asks the judge's function. Anything else of that name is renamed.
fn stub_edits(text: &str, name: &str) -> Vec<Edit> {
    let tokens = outline(text).tokens;
    let (mut edits, mut scopes, mut start) = (Vec::new(), Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let has = |words: &[&str]| tokens[start..at].iter().any(|it| words.contains(&it.text));
        let scope = scopes.last().copied().unwrap_or(Scope::Namespace);
        match token.text {
            "{" if scope == Scope::Body => scopes.push(Scope::Body),
            "{" if has(&["class", "struct"]) && tokens[at - 1].text != ")" => {
                scopes.push(Scope::Class)
            }
            "{" if has(&["namespace", "extern"]) => scopes.push(Scope::Namespace),
            "{" => scopes.push(Scope::Body),
            "}" => drop(scopes.pop()),
            _ => {}
        }
        if matches!(token.text, "{" | "}" | ";") {
            start = at + 1;
        }
        if token.text != name || scope == Scope::Body || at == 0 {
            continue;
        }
        let renaming = (token.offset..token.offset + name.len(), format!("drill_stub_{at}"));
        let (before, after) = (tokens[at - 1], tokens.get(at + 1).map_or("", |next| next.text));
        let is_method = scope == Scope::Class || before.text == ":";
        match Stub::read(&tokens, at) {
            _ if before.text == "define" => edits.push(renaming),
            Some(stub) if is_method => edits.extend(stub.forwarded_to("drill_kit::ask")),
            Some(stub) => {
                edits.push(renaming);
                // It may lack a `return`, or need the rest of its project.
                edits.extend(stub.body.map(|body| (body, "throw;".to_owned())));
            }
            // A variable, which holds a lambda.
            None if !is_method
                && matches!(after, "=" | ";")
                && (before.is_word() || before.text == ">") =>
            {
                edits.push(renaming)
            }
            None => {}
        }
    }
    edits
}
