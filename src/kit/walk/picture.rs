//! A picture as data: rows of cells, with marks, pointers and links. `ui/` draws it.

use super::{MOST_CELLS, Places, Show, require, show};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Array,
    Bars,
    LinkedList,
    Table,
    Stack,
    Queue,
    Heap,
    Set,
    Map,
    Items,
    Variables,
    BinaryTree,
    Forest,
    Graph,
    Intervals,
    Bits,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    /// What this step works on.
    Current,
    /// What it looks at to decide.
    Read,
    /// Part of the answer, or of the best so far.
    Chosen,
    /// Visited, used up or ruled out.
    Done,
}

impl Mark {
    pub const ALL: [Mark; 4] = [Mark::Current, Mark::Read, Mark::Chosen, Mark::Done];
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    pub mark: Option<Mark>,
    /// In a map, the key's value.
    pub note: String,
    /// An interval's ends, or a bar's height and the level that it is filled to.
    pub span: Option<(i64, i64)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub cells: Vec<Cell>,
}

/// Between two columns. The label is "next", "left", "right", "child", a weight, or empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub from: usize,
    pub to: usize,
    pub label: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub kind: Kind,
    pub title: String,
    pub rows: Vec<Row>,
    /// Where there are none, columns go by their index.
    pub column_labels: Vec<String>,
    pub pointers: Vec<(String, Option<usize>)>,
    /// The first and the last column.
    pub window: Option<(usize, usize)>,
    pub links: Vec<Link>,
}

/// A place that is one index lies in the row that was added last. Places outside are ignored.
impl Picture {
    pub fn current(&mut self, places: impl Places) -> &mut Picture {
        self.mark(&places, Mark::Current)
    }

    pub fn read(&mut self, places: impl Places) -> &mut Picture {
        self.mark(&places, Mark::Read)
    }

    pub fn chosen(&mut self, places: impl Places) -> &mut Picture {
        self.mark(&places, Mark::Chosen)
    }

    pub fn done(&mut self, places: impl Places) -> &mut Picture {
        self.mark(&places, Mark::Done)
    }

    pub fn note(&mut self, places: impl Places, note: impl Show) -> &mut Picture {
        self.annotate(&places, &note)
    }

    /// A note for each item in turn, but none for a `None`.
    pub fn notes(&mut self, notes: impl IntoIterator<Item = impl Show>) -> &mut Picture {
        for (index, note) in notes.into_iter().enumerate() {
            self.annotate(&index, &note);
        }
        self
    }

    /// Draws every `value` so far as `text`: `replacing(i32::MAX, "∞")`.
    pub fn replacing(&mut self, value: impl Show, text: &str) -> &mut Picture {
        self.replace(&value, text)
    }

    /// One more row under an array or a linked list, or one more column beside a graph's nodes.
    pub fn row(&mut self, label: &str, items: impl IntoIterator<Item = impl Show>) -> &mut Picture {
        self.begin_row(label);
        for item in items {
            self.push(&item);
        }
        self
    }

    pub fn row_labels(&mut self, labels: impl IntoIterator<Item = impl Show>) -> &mut Picture {
        for (row, label) in self.rows.iter_mut().zip(labels) {
            row.label = show(&label);
        }
        self
    }

    pub fn column_labels(&mut self, labels: impl IntoIterator<Item = impl Show>) -> &mut Picture {
        for label in labels.into_iter().take(MOST_CELLS) {
            self.column_labels.push(show(&label));
        }
        self
    }

    /// `None` is a null pointer.
    pub fn pointer(&mut self, name: &str, place: impl Into<Option<usize>>) -> &mut Picture {
        self.point(name, place.into())
    }

    /// Both ends are inside it. It is empty if `first` lies beyond `last`.
    pub fn window(&mut self, first: usize, last: usize) -> &mut Picture {
        self.window = Some((first, last)).filter(|_| first as isize <= last as isize);
        self
    }

    /// Where each node of a linked list leads now.
    pub fn links(&mut self, next: &[Option<usize>]) -> &mut Picture {
        self.links.retain(|link| link.label != "next");
        for (node, &next) in next.iter().enumerate() {
            self.link(node, next, &"next");
        }
        self
    }

    /// An arrow above an array or a linked list.
    pub fn arrow(&mut self, from: usize, to: usize) -> &mut Picture {
        self.link(from, Some(to), &show::NOTHING);
        self
    }

    /// A graph's adjacency lists.
    pub fn edges(&mut self, neighbours: &[Vec<usize>]) -> &mut Picture {
        for (node, neighbours) in neighbours.iter().enumerate() {
            for &neighbour in neighbours {
                self.arrow(node, neighbour);
            }
        }
        self
    }

    pub fn weighted_edges<T: Show>(&mut self, neighbours: &[Vec<(usize, T)>]) -> &mut Picture {
        for (node, neighbours) in neighbours.iter().enumerate() {
            for (neighbour, weight) in neighbours {
                self.link(node, Some(*neighbour), weight);
            }
        }
        self
    }

    /// Shades the space above each bar up to its level, as water would fill it.
    pub fn filled_to(&mut self, levels: &[i32]) -> &mut Picture {
        for (cell, &level) in self.rows[0].cells.iter_mut().zip(levels) {
            cell.span = Some((cell.span.map_or(level.into(), |span| span.0), level.into()));
        }
        self
    }
}

impl Picture {
    pub(super) fn new(kind: Kind, title: &str) -> Picture {
        Picture {
            kind,
            title: title.to_owned(),
            rows: Vec::new(),
            column_labels: Vec::new(),
            pointers: Vec::new(),
            window: None,
            links: Vec::new(),
        }
    }

    pub(super) fn cell_count(&self) -> usize {
        self.rows.iter().map(|row| row.cells.len()).sum()
    }

    pub(super) fn begin_row(&mut self, label: &str) -> &mut Picture {
        require(self.rows.len() < MOST_CELLS);
        self.rows.push(Row { label: label.to_owned(), cells: Vec::new() });
        self
    }

    pub(super) fn push(&mut self, item: &dyn Show) -> &mut Cell {
        require(self.cell_count() < MOST_CELLS);
        let row = self.rows.len() - 1;
        let cells = &mut self.rows[row].cells;
        let place = cells.len();
        cells.push(Cell { text: show(item), ..Cell::default() });
        &mut cells[place]
    }

    pub(super) fn push_interval(&mut self, ends: &[i32]) {
        self.push(&format!("{}..{}", ends[0], ends[1])).span =
            Some((ends[0].into(), ends[1].into()));
    }

    /// The lowest bit comes first, and its note is the whole number.
    pub(super) fn push_bits(&mut self, number: i64, width: usize) -> &mut Picture {
        for bit in 0..width.clamp(1, 64) {
            self.push(&(number >> bit & 1));
        }
        self.annotate(&0usize, &number)
    }

    pub(super) fn chained(&mut self) -> &mut Picture {
        for node in 1..self.cell_count() {
            self.link(node - 1, Some(node), &"next");
        }
        self
    }

    pub(super) fn link(&mut self, from: usize, to: Option<usize>, label: &dyn Show) {
        require(self.links.len() < MOST_CELLS);
        if let Some(to) = to {
            self.links.push(Link { from, to, label: show::or_empty(label) });
        }
    }

    fn point(&mut self, name: &str, place: Option<usize>) -> &mut Picture {
        self.pointers.push((name.to_owned(), place));
        self
    }

    fn mark(&mut self, places: &dyn Places, mark: Mark) -> &mut Picture {
        self.change(places, &|cell| cell.mark = Some(mark))
    }

    fn annotate(&mut self, places: &dyn Places, note: &dyn Show) -> &mut Picture {
        self.change(places, &|cell| cell.note = show::or_empty(note))
    }

    fn change(&mut self, places: &dyn Places, change: &dyn Fn(&mut Cell)) -> &mut Picture {
        let last = self.rows.len().saturating_sub(1);
        places.each(&mut |row, column| {
            let row = self.rows.get_mut(row.unwrap_or(last));
            if let Some(cell) = row.and_then(|row| row.cells.get_mut(column)) {
                change(cell);
            }
        });
        self
    }

    fn replace(&mut self, value: &dyn Show, text: &str) -> &mut Picture {
        let value = show(value);
        for row in &mut self.rows {
            for cell in &mut row.cells {
                for shown in [&mut cell.text, &mut cell.note] {
                    if *shown == value {
                        *shown = text.to_owned();
                    }
                }
            }
        }
        self
    }
}
