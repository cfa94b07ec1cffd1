//! Blocks of lines, side by side.

use super::style::{padded, widest};

const GAP: usize = 4;

/// Joins each block to the one before it, as far as they fit in `room`.
pub(super) fn shelves(blocks: Vec<Vec<String>>, room: usize) -> Vec<Vec<String>> {
    let mut shelves: Vec<Vec<String>> = Vec::new();
    for lines in blocks.into_iter().filter(|lines| !lines.is_empty()) {
        match shelves.last_mut().filter(|shelf| widest(shelf) + GAP + widest(&lines) <= room) {
            None => shelves.push(lines),
            Some(shelf) => {
                let margin = widest(shelf) + GAP;
                shelf.resize(shelf.len().max(lines.len()), String::new());
                for (left, right) in shelf.iter_mut().zip(lines) {
                    *left = padded(left, margin) + &right;
                }
            }
        }
    }
    shelves
}
