//! The ways to say which cells of a picture are meant.

use super::MOST_CELLS;
use std::ops::{Range, RangeInclusive};

/// Takes a row, where one is named, and a column.
type Visit<'a> = &'a mut dyn FnMut(Option<usize>, usize);

pub trait Places {
    fn each(&self, visit: Visit);
}

/// What a list of places may hold.
pub trait Place: Places {}
impl Place for usize {}
impl Place for (usize, usize) {}
impl<P: Place> Place for Option<P> {}

/// Implements `Places` for each type, with `$this` as the value.
macro_rules! places {
    ($([$($generics:tt)*] $type:ty),+ => |$this:ident, $visit:ident| $body:expr) => {
        $(impl<$($generics)*> Places for $type {
            fn each(&self, $visit: Visit) {
                let $this = self;
                $body
            }
        })+
    };
}

places!([] usize => |index, visit| visit(None, *index));
places!([] (usize, usize) => |cell, visit| visit(Some(cell.0), cell.1));
places!([P: Places + ?Sized] &P, [P: Places + ?Sized] &mut P => |places, visit| P::each(places, visit));
places!(
    [P: Place] Option<P>, [P: Place] [P], [P: Place] Vec<P>, [P: Place, const N: usize] [P; N]
    => |list, visit| list.iter().for_each(|place| place.each(visit))
);
places!([] Range<usize>, [] RangeInclusive<usize> => |range, visit| {
    range.clone().take(MOST_CELLS).for_each(|index| visit(None, index))
});
// A mask, such as `visited`.
places!([] [bool], [] Vec<bool> => |mask, visit| each_set(mask, None, visit));
places!([] [Vec<bool>], [] Vec<Vec<bool>> => |masks, visit| {
    masks.iter().enumerate().for_each(|(row, mask)| each_set(mask, Some(row), visit))
});

/// The cells of a grid that share a side with this one: below, right, above and left.
pub fn neighbours<T>(grid: &[Vec<T>], (row, column): (usize, usize)) -> Vec<(usize, usize)> {
    let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
    let mut cells = vec![(row + 1, column), (row, column + 1), (above, column), (row, left)];
    cells.retain(|&(row, column)| row < grid.len() && column < grid[row].len());
    cells
}

fn each_set(mask: &[bool], row: Option<usize>, visit: Visit) {
    for (column, &is_set) in mask.iter().enumerate() {
        if is_set {
            visit(row, column);
        }
    }
}
