//! Results as text or JSON. Nothing here decides anything.

pub mod authoring;
pub mod blocks;
pub mod card;
pub mod check;
pub mod doctor;
pub mod explain;
mod failure;
mod heatmap;
pub mod history;
pub mod list;
mod markdown;
pub mod notice;
mod output;
pub mod progress;
pub mod reason;
pub mod review;
pub mod run;
mod screen;
pub mod start;
pub mod stats;
pub mod style;
mod table;
pub mod today;
pub mod value;
pub mod words;

pub use output::{error, print_json, reader_has_left, stream, warning};
pub use screen::Screen;
pub use table::Table;
