//! The class from which a Java solution inherits the function that the judge supplies.

use super::INFO;
use super::starter::type_name;
use crate::deck::Supplied;
use crate::lang::edits::edited;
use crate::lang::outline::Outline;
use crate::lang::supplied::Stub;

/// Its name and its text.
pub fn base_class_file(
    supplied @ Supplied { name, java_class, .. }: &Supplied,
) -> (String, String) {
    let ([below, equal, above], most) = (supplied.answers(), supplied.most_calls);
    let (returns, exit_code) = (type_name(&supplied.returns()), Supplied::EXIT_CODE);
    let text = format!(
        "package drill.nodes;
public class {java_class} {{
    public {java_class}() {{}}
    public {java_class}(int secretOfAStub) {{}}
    public {returns} {name}(int argument) {{ return drillAsk(argument); }}
    public static {returns} drillAsk(int argument) {{
        if (++drill.harness.Secret.calls > {most}) System.exit({exit_code});
        int secret = drill.harness.Secret.value;
        return argument < secret ? {below} : argument > secret ? {above} : {equal};
    }}
}}
"
    );
    (format!("{java_class}.java"), text)
}

/// The solution, with each of its own stubs asking the judge's function.
pub fn with_stubs_forwarded(supplied: &Supplied, text: &str) -> String {
    let outline = Outline::read(text, &INFO.syntax);
    let (name, tokens) = (outline.name_of(supplied), &outline.tokens);
    let callee = format!("drill.nodes.{}.drillAsk", supplied.java_class);
    let named = (0..tokens.len()).filter(|&at| tokens[at].text == name);
    let stubs = named.filter_map(|at| Stub::read(tokens, at));
    edited(text, stubs.flat_map(|stub| stub.forwarded_to(&callee)).collect())
}
