//! Aligned columns with no borders.

use super::style::{self, FAINT, clip_styled, padded, paint, right_aligned};

const GAP: &str = "  ";
const NARROWEST_CLIPPED: usize = 12;

/// Rows of styled cells, indented by two columns.
#[derive(Default)]
pub struct Table {
    rows: Vec<Vec<String>>,
    right_aligned: Vec<usize>,
    clipped: Option<usize>,
    optional: Vec<usize>,
}

impl Table {
    pub fn with_header(titles: &[&str]) -> Table {
        Table {
            rows: vec![titles.iter().map(|title| paint(FAINT, title)).collect()],
            ..Table::default()
        }
    }

    pub fn right_aligning(self, columns: &[usize]) -> Table {
        Table { right_aligned: columns.to_vec(), ..self }
    }

    /// Names the column that gives way when the table is too wide.
    pub fn clipping(self, column: usize) -> Table {
        Table { clipped: Some(column), ..self }
    }

    /// Names the columns that are left out, in this order, when clipping is not enough.
    pub fn dropping(self, columns: &[usize]) -> Table {
        Table { optional: columns.to_vec(), ..self }
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.rows.push(cells.into_iter().collect());
    }

    pub(super) fn lines(&self, page_width: usize) -> Vec<String> {
        let columns = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        let widest = |column| {
            self.rows
                .iter()
                .filter_map(|row| row.get(column))
                .map(|cell: &String| style::width(cell))
                .max()
                .unwrap_or(0)
        };
        let mut widths: Vec<usize> = (0..columns).map(widest).collect();
        let total = |widths: &[usize]| -> usize {
            widths.iter().filter(|&&width| width > 0).map(|width| GAP.len() + width).sum()
        };
        let clipped = self.clipped.filter(|&column| column < columns);
        let slack = clipped.map_or(0, |column| widths[column].saturating_sub(NARROWEST_CLIPPED));
        for &column in self.optional.iter().filter(|&&column| column < columns) {
            if total(&widths) > page_width + slack {
                widths[column] = 0;
            }
        }
        if let Some(column) = clipped {
            widths[column] -= total(&widths).saturating_sub(page_width).min(slack);
        }
        let line = |row: &Vec<String>| {
            let cells = row.iter().zip(&widths).enumerate().filter(|(_, (_, width))| **width > 0);
            cells
                .map(|(column, (cell, &width))| GAP.to_owned() + &self.fitted(column, cell, width))
                .collect()
        };
        self.rows.iter().map(line).collect()
    }

    fn fitted(&self, column: usize, cell: &str, width: usize) -> String {
        let align = if self.right_aligned.contains(&column) { right_aligned } else { padded };
        align(&clip_styled(cell, width), width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_align_and_one_gives_way() {
        let mut table = Table::default().right_aligning(&[0]).clipping(1);
        table.row(["7", "a title that runs on and on", "", "x"].map(String::from));
        table.row(["120", "short", "", "y"].map(String::from));
        assert_eq!(table.lines(24), ["    7  a title that …  x", "  120  short           y"]);
        assert_eq!(
            table.dropping(&[3, 0]).lines(20),
            ["    7  a title that…", "  120  short        "]
        );
    }
}
