//! What a card's `walkthrough` hook records: steps, each a sentence with its pictures.
//!
//! Every card links this, so generic functions only turn their items into text and pass it on.

mod encoding;
mod picture;
mod places;
mod show;

pub use picture::{Cell, Kind, Link, Mark, Picture, Row};
pub use places::{Place, Places, neighbours};
pub use show::{Show, listed, show};

use super::{Tree, Value};
use std::panic::{self, AssertUnwindSafe};

const MOST_STEPS: usize = 300;
/// In one picture, and in all of them together.
const MOST_CELLS: usize = 400;
const MOST_CELLS_IN_ALL: usize = 20_000;

/// The names that a hook gets.
pub mod prelude {
    pub use super::super::into_value;
    pub use super::{Picture, Walk, listed, neighbours, show};
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub sentence: String,
    pub pictures: Vec<Picture>,
}

/// A walkthrough under way. Each picture joins the latest step.
pub struct Walk {
    steps: Vec<Step>,
    cells: usize,
}

struct TooLarge;

/// Unwinds to [`Walk::record`], so that no hook needs to check a limit itself.
fn require(is_small_enough: bool) {
    if !is_small_enough {
        panic::resume_unwind(Box::new(TooLarge));
    }
}

impl Walk {
    /// The steps of `hook` and its answer, or null where the input is too large to walk through.
    pub fn record(hook: &mut dyn FnMut(&mut Walk) -> Value) -> Value {
        let mut walk = Walk { steps: Vec::new(), cells: 0 };
        match panic::catch_unwind(AssertUnwindSafe(|| hook(&mut walk))) {
            Ok(answer) => Value::List(vec![encoding::encode(&walk.steps), answer]),
            Err(cause) if cause.is::<TooLarge>() => Value::Null,
            Err(cause) => panic::resume_unwind(cause),
        }
    }

    /// Gives up unless `is_small_enough`: for work that comes before any step.
    pub fn only_if(&mut self, is_small_enough: bool) {
        require(is_small_enough);
    }

    pub fn step(&mut self, sentence: impl AsRef<str>) {
        self.begin(sentence.as_ref());
    }

    pub fn array(
        &mut self,
        title: &str,
        items: impl IntoIterator<Item = impl Show>,
    ) -> &mut Picture {
        self.add(Kind::Array, title).row(title, items)
    }

    /// An array with a bar above each number.
    pub fn bars(&mut self, title: &str, heights: &[i32]) -> &mut Picture {
        self.add(Kind::Bars, title).row(title, heights).filled_to(heights)
    }

    /// Each node links to the next, unless [`Picture::links`] says otherwise.
    pub fn linked_list(
        &mut self,
        title: &str,
        values: impl IntoIterator<Item = impl Show>,
    ) -> &mut Picture {
        self.add(Kind::LinkedList, title).row(title, values).chained()
    }

    pub fn table<T: Show>(&mut self, title: &str, rows: &[Vec<T>]) -> &mut Picture {
        let picture = self.add(Kind::Table, title);
        for (index, row) in rows.iter().enumerate() {
            picture.row(&show(&index), row);
        }
        picture
    }

    /// From the bottom to the top.
    pub fn stack(
        &mut self,
        title: &str,
        items: impl IntoIterator<Item = impl Show>,
    ) -> &mut Picture {
        self.add(Kind::Stack, title).row(title, items)
    }

    /// From the front to the back.
    pub fn queue(
        &mut self,
        title: &str,
        items: impl IntoIterator<Item = impl Show>,
    ) -> &mut Picture {
        self.add(Kind::Queue, title).row(title, items)
    }

    /// In the order that they would be popped.
    pub fn heap(
        &mut self,
        title: &str,
        items: impl IntoIterator<Item = impl Show>,
    ) -> &mut Picture {
        self.add(Kind::Heap, title).row(title, items)
    }

    pub fn set(&mut self, title: &str, items: impl IntoIterator<Item = impl Show>) -> &mut Picture {
        self.add(Kind::Set, title).row(title, items)
    }

    /// A plain list on one line, such as the results so far.
    pub fn items(
        &mut self,
        title: &str,
        items: impl IntoIterator<Item = impl Show>,
    ) -> &mut Picture {
        self.add(Kind::Items, title).row(title, items)
    }

    pub fn map<K: Show, V: Show>(
        &mut self,
        title: &str,
        entries: impl IntoIterator<Item = (K, V)>,
    ) -> &mut Picture {
        let picture = self.add(Kind::Map, title).begin_row(title);
        for (key, value) in entries {
            picture.push(&key).note = show(&value);
        }
        picture
    }

    pub fn var(&mut self, name: &str, value: impl Show) -> &mut Walk {
        self.joined(Kind::Variables, name).push(&value);
        self
    }

    /// Places are the tree's own node indexes.
    pub fn tree(&mut self, title: &str, tree: &Tree) -> &mut Picture {
        let picture = self.add(Kind::BinaryTree, title).row(title, &tree.values[..]);
        for (node, children) in tree.children.iter().enumerate() {
            for (child, side) in children.iter().zip(["left", "right"]) {
                picture.link(node, *child, &side);
            }
        }
        picture
    }

    /// A node is a root if its parent is `None` or itself.
    pub fn forest(
        &mut self,
        title: &str,
        labels: impl IntoIterator<Item = impl Show>,
        parents: &[impl Copy + Into<Option<usize>>],
    ) -> &mut Picture {
        let picture = self.add(Kind::Forest, title).row(title, labels);
        for (node, &parent) in parents.iter().enumerate() {
            if let Some(parent) = parent.into().filter(|&parent| parent != node) {
                picture.link(parent, Some(node), &"child");
            }
        }
        picture
    }

    /// The nodes alone: add [`Picture::edges`] or [`Picture::weighted_edges`].
    pub fn graph(
        &mut self,
        title: &str,
        labels: impl IntoIterator<Item = impl Show>,
    ) -> &mut Picture {
        self.add(Kind::Graph, title).row(title, labels)
    }

    /// Each is a start and an end. Calls that follow each other share one scale.
    pub fn intervals(&mut self, title: &str, intervals: &[impl AsRef<[i32]>]) -> &mut Picture {
        let picture = self.joined(Kind::Intervals, title);
        for interval in intervals {
            picture.push_interval(interval.as_ref());
        }
        picture
    }

    /// The lowest `width` bits, where place 0 is the lowest. Calls that follow each other line up.
    pub fn bits(&mut self, title: &str, number: impl Into<i64>, width: usize) -> &mut Picture {
        self.joined(Kind::Bits, title).push_bits(number.into(), width)
    }

    fn begin(&mut self, sentence: &str) {
        for picture in self.steps.last().map_or(&[][..], |step| &step.pictures) {
            self.cells += picture.cell_count();
        }
        require(self.steps.len() < MOST_STEPS && self.cells <= MOST_CELLS_IN_ALL);
        self.steps.push(Step { sentence: sentence.to_owned(), pictures: Vec::new() });
    }

    fn pictures(&mut self) -> &mut Vec<Picture> {
        &mut self.steps.last_mut().expect("call `walk.step` before drawing a picture").pictures
    }

    fn add(&mut self, kind: Kind, title: &str) -> &mut Picture {
        let pictures = self.pictures();
        let place = pictures.len();
        pictures.push(Picture::new(kind, title));
        &mut pictures[place]
    }

    /// A new row of the latest picture if that is of this kind, or else of a new one.
    fn joined(&mut self, kind: Kind, label: &str) -> &mut Picture {
        if self.pictures().last().map(|picture| picture.kind) != Some(kind) {
            self.add(kind, label);
        }
        let last = self.pictures().len() - 1;
        self.pictures()[last].begin_row(label)
    }
}
