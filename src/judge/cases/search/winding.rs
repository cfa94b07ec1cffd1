//! Grids with one long corridor, which a flood with a cap on its steps cannot follow to the end.

use super::parts;
use super::stretch::transposed;
use crate::deck::Param;
use crate::kit::{Dice, Value};

type Cell = (usize, usize);

/// At most `rows` by `columns`. `present` holds the codes of some legal grid.
pub fn grid(param: &Param, (rows, columns): Cell, present: &[i64], dice: &mut Dice) -> Value {
    let is_turned = dice.one_in(2);
    let (rows, columns) = if is_turned { (columns, rows) } else { (rows, columns) };
    let mut path = match dice.below(4) {
        0 => spiral(rows, columns),
        1 => snake(rows, columns, 0),
        _ => snake(rows, columns, 1),
    };
    if dice.one_in(2) {
        path.reverse();
    }
    let mut codes = parts::simplest_codes(param, 3);
    if dice.one_in(3) {
        codes.extend(present);
    }
    let floor = dice.pick(&codes);
    codes.retain(|code| *code != floor);
    codes.extend(codes.is_empty().then_some(floor));
    let (least, most) = param.fixed_range();
    let rises =
        !param.ty.is_text() && most.abs_diff(least) > path.len() as u64 + 4 && dice.one_in(3);
    let floor = if rises { 0.clamp(least, most - path.len() as i64 - 2) + 1 } else { floor };
    let wall =
        if rises { dice.pick(&[floor - 1, floor + path.len() as i64]) } else { dice.pick(&codes) };
    let mut cells = vec![vec![wall; columns]; rows];
    for (step, &(row, column)) in path.iter().enumerate() {
        cells[row][column] = floor + if rises { step as i64 } else { 0 };
    }
    // A source, or a goal.
    if let Some(&(row, column)) = path.first().filter(|_| !rises && dice.one_in(2)) {
        cells[row][column] = dice.pick(&codes);
    }
    let grid = Value::List(cells.iter().map(|row| parts::sequence(param, row)).collect());
    if is_turned { transposed(&grid) } else { grid }
}

/// From the top edge to the bottom one, to and fro, keeping `margin` cells from the edges between.
fn snake(rows: usize, columns: usize, margin: usize) -> Vec<Cell> {
    let ends = [margin, columns - 1 - margin];
    let (mut path, mut side) = (Vec::new(), 0);
    for row in 0..rows {
        if row % 2 != margin || row + margin >= rows {
            path.push((row, ends[side]));
            continue;
        }
        let across = (ends[0]..=ends[1]).map(|column| (row, column));
        if side == 0 {
            path.extend(across)
        } else {
            path.extend(across.rev())
        }
        side = 1 - side;
    }
    path
}

/// From the first corner inwards, with a wall between its turns.
fn spiral(rows: usize, columns: usize) -> Vec<Cell> {
    let (mut path, mut lengths) = (vec![(0, 0)], [columns - 1, rows - 1]);
    for (leg, (down, right)) in [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().cycle().enumerate() {
        if leg > 2 {
            lengths[leg % 2] = lengths[leg % 2].saturating_sub(2);
        }
        if lengths[leg % 2] == 0 {
            break;
        }
        for _ in 0..lengths[leg % 2] {
            let (row, column): Cell = path[path.len() - 1];
            path.push((row.wrapping_add_signed(down), column.wrapping_add_signed(right)));
        }
    }
    path
}
