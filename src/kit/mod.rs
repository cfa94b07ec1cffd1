//! What drill shares with the Rust code it runs: values, their encoding, and the tools of a
//! card's hooks.
//!
//! The user's own rustc compiles this folder too, as part of the Rust harness. It therefore
//! depends on nothing but `std`, and keeps to edition 2021.

#![allow(unexpected_cfgs)]

mod convert;
mod dice;
mod node_table;
mod nodes;
mod trace;
mod tree;
mod value;
// A solution has no use for it, and it would make the first check much slower.
#[cfg(not(without_walkthroughs))]
pub mod walk;
pub mod wire;
mod written_form;

pub use convert::{Call, FromValue, IntoValue, from_value, into_value};
pub use dice::Dice;
pub use node_table::{Link, NodeTable, encode_link, link_to};
pub use nodes::{BoxedNode, Reached, Shared, SharedNode, to_boxed, to_reference, to_shared};
pub use nodes::{from_boxed, from_copy, from_reference, from_shared};
pub use trace::Panel;
pub use tree::Tree;
pub use value::Value;
pub use written_form::{CopyCheck, WrittenForm};
