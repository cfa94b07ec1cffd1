//! Changes a solution's text without moving its lines.

use std::ops::Range;

/// Some bytes of a file, and what takes their place.
pub type Edit = (Range<usize>, String);

/// An edit inside an earlier one is dropped.
pub fn edited(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let (mut edited, mut done) = (String::new(), 0);
    for (range, replacement) in edits {
        if range.start >= done {
            edited.extend([&text[done..range.start], &replacement]);
            edited.extend(text[range.clone()].matches('\n'));
            done = range.end;
        }
    }
    edited + &text[done..]
}
