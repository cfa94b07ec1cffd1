//! Rust's definition of the function that the judge supplies.

use super::types::plain_type_name;
use crate::deck::Supplied;

/// Items for the prelude: under each name a free function, and a method of every type.
pub fn definition(supplied: &Supplied) -> String {
    let ([below, equal, above], most) = (supplied.answers(), supplied.most_calls);
    let (returns, exit_code) = (plain_type_name(&supplied.returns()), Supplied::EXIT_CODE);
    let each = |start: &str, receiver: &str| -> String {
        let function = |name: String| {
            format!(
                "#[allow(non_snake_case)] {start} {name}({receiver}argument: i32) -> {returns} {{ drill_ask(argument) }}\n"
            )
        };
        supplied.names().into_iter().map(function).collect()
    };
    format!(
        "use std::sync::atomic::{{AtomicI32, AtomicU32, Ordering::Relaxed}};
         static SECRET: AtomicI32 = AtomicI32::new(0);
         static CALLS: AtomicU32 = AtomicU32::new(0);
         pub fn drill_keep_secret(secret: i32) {{ SECRET.store(secret, Relaxed); CALLS.store(0, Relaxed); }}
         pub fn drill_ask(argument: i32) -> {returns} {{
             if CALLS.fetch_add(1, Relaxed) >= {most} {{ std::process::exit({exit_code}); }}
             [{below}, {equal}, {above}][(argument.cmp(&SECRET.load(Relaxed)) as i8 + 1) as usize]
         }}
         {} pub trait DrillSupplied {{ {} }} impl<T> DrillSupplied for T {{}}\n",
        each("pub fn", ""),
        each("fn", "&self, ")
    )
}
