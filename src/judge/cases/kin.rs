//! Draws a value that resembles an earlier one. Two independent draws almost never match, and
//! near misses are what tell solutions apart.

use super::draw::{Drawing, sequence};
use crate::deck::Type;
use crate::kit::{Dice, FromValue, IntoValue, Tree, Value};

pub fn derive(drawing: &mut Drawing, model_type: &Type, model: &Value) -> Value {
    let ty = &drawing.param.ty;
    let parts = model.pieces();
    let most =
        drawing.param.len.as_ref().map_or(0, |span| drawing.scope.resolve(span).1.max(0) as usize);
    match (ty, model_type) {
        _ if parts.is_empty() && model_type.depth() > 0 => drawing.value(),
        (Type::TreeNode, Type::TreeNode) => tree(drawing, Tree::from_value(model), most),
        _ if ty.depth() == 1
            && model_type.depth() == 1
            && ty.is_text() == model_type.is_text()
            && *model_type != Type::TreeNode =>
        {
            let items = similar(drawing, parts, most);
            drawing.in_order(sequence(ty, items))
        }
        (Type::Int | Type::Long, _) => match member(drawing.dice, model).as_int() {
            Some(number) => {
                Value::Int(number.saturating_add(drawing.dice.pick(&[0, 0, 0, 0, 1, -1])))
            }
            None => drawing.value(),
        },
        _ if model_type.item() == Some(ty) => drawing.dice.pick(&parts),
        _ => drawing.value(),
    }
}

/// A leaf of `value`, with the first and the last favoured.
fn member(dice: &mut Dice, value: &Value) -> Value {
    let items = value.items();
    let anywhere = dice.below(items.len());
    let index = dice.pick(&[0, items.len().saturating_sub(1), anywhere, anywhere, anywhere]);
    items.get(index).map_or_else(|| value.clone(), |item| member(dice, item))
}

fn similar(drawing: &mut Drawing, mut items: Vec<Value>, most: usize) -> Vec<Value> {
    let dice = &mut *drawing.dice;
    let length = dice.between(1, items.len()).min(most);
    match dice.below(8) {
        0 => items.truncate(length),
        1 => {
            items = items
                .split_off(dice.between(0, items.len() - length))
                .into_iter()
                .take(length)
                .collect()
        }
        2 => items.retain(|_| !dice.one_in(3)),
        _ => {}
    }
    items.truncate(most);
    if dice.one_in(3) {
        dice.shuffle(&mut items);
    }
    let (place, stranger) = (dice.below(items.len()), drawing.leaves(1, false).remove(0));
    match drawing.dice.below(6) {
        0 if items.len() < most => items.push(stranger),
        1 | 2 if !items.is_empty() => items[place] = stranger,
        _ => {}
    }
    items
}

fn tree(drawing: &mut Drawing, model: Tree, most: usize) -> Value {
    let top = if model.values.len() > most || drawing.dice.one_in(3) {
        drawing.dice.below(model.values.len())
    } else {
        0
    };
    let mut tree = model.subtree(top);
    if tree.values.len() > most {
        return drawing.value();
    }
    let stranger = i32::from_value(&drawing.leaves(1, false)[0]);
    let (node, side) = (drawing.dice.below(tree.values.len()), drawing.dice.below(2));
    match drawing.dice.below(8) {
        0 => tree.values[node] = stranger,
        1 => tree.children[node].reverse(),
        2 => tree.children[node][side] = None,
        3 => tree.children[node][side] = Some(tree.add(stranger)),
        _ => {}
    }
    tree.into_value()
}
