//! What drill shares with the Rust code it runs: values, their encoding, and the tools of a
//! card's hooks.
//!
//! The user's own rustc compiles this folder too, as part of the Rust harness. It therefore
//! depends on nothing but `std`, and keeps to edition 2021.

mod convert;
mod dice;
mod nodes;
mod trace;
mod tree;
mod value;
pub mod wire;

pub use convert::{Call, FromValue, IntoValue, from_value, into_value};
pub use dice::Dice;
pub use nodes::{
    BoxedList, Linked, Shared, find_node, from_graph, from_list, from_node, from_tree,
};
pub use nodes::{to_cyclic_list, to_graph, to_list, to_tree};
pub use trace::Panel;
pub use tree::Tree;
pub use value::Value;
