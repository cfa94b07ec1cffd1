use super::{FromValue, IntoValue, Value};

/// One piece of a worked trace: a titled table of text, with some cells marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Vec<String>>,
    /// Row and column of each marked cell.
    pub marked: Vec<(usize, usize)>,
}

impl Panel {
    pub fn new<T: ToString>(title: &str, rows: &[Vec<T>]) -> Panel {
        let rows = rows.iter().map(|row| row.iter().map(T::to_string).collect()).collect();
        Panel { title: title.to_owned(), rows, marked: Vec::new() }
    }

    pub fn marking(mut self, cells: &[(usize, usize)]) -> Panel {
        self.marked = cells.to_vec();
        self
    }

    /// A table filled by `cell(row, column)`.
    pub fn table<T>(rows: usize, columns: usize, cell: impl Fn(usize, usize) -> T) -> Vec<Vec<T>> {
        (0..rows).map(|row| (0..columns).map(|column| cell(row, column)).collect()).collect()
    }

    /// The path from the top-left cell that steps to the smaller of the cells right and below.
    pub fn descend(table: &[Vec<i32>]) -> Vec<(usize, usize)> {
        follow_smallest(table, (0, 0), 1)
    }

    /// The path from the bottom-right cell that steps to the smaller of the cells left and above.
    pub fn climb(table: &[Vec<i32>]) -> Vec<(usize, usize)> {
        follow_smallest(table, (table.len() - 1, table[0].len() - 1), -1)
    }
}

fn follow_smallest(table: &[Vec<i32>], start: (usize, usize), step: isize) -> Vec<(usize, usize)> {
    let next = |&(row, column): &(usize, usize)| {
        let cells =
            [(row, column.wrapping_add_signed(step)), (row.wrapping_add_signed(step), column)];
        let inside =
            cells.into_iter().filter_map(|cell| Some((table.get(cell.0)?.get(cell.1)?, cell)));
        inside.min().map(|(_, cell)| cell)
    };
    std::iter::successors(Some(start), next).collect()
}

impl IntoValue for Panel {
    fn into_value(self) -> Value {
        let marked: Vec<Vec<usize>> =
            self.marked.iter().map(|&(row, column)| vec![row, column]).collect();
        Value::List(vec![self.title.into_value(), self.rows.into_value(), marked.into_value()])
    }
}

impl FromValue for Panel {
    fn from_value(value: &Value) -> Panel {
        let part = |of: &Value, index: usize| of.items().get(index).cloned().unwrap_or(Value::Null);
        let cell =
            |pair: &Value| (usize::from_value(&part(pair, 0)), usize::from_value(&part(pair, 1)));
        Panel {
            title: String::from_value(&part(value, 0)),
            rows: Vec::from_value(&part(value, 1)),
            marked: part(value, 2).items().iter().map(cell).collect(),
        }
    }
}
