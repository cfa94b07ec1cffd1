//! Draws a value that resembles an earlier one. Two independent draws almost never match, and
//! near misses are what tell solutions apart.

use super::draw::{ParamGenerator, sequence};
use crate::deck::Type;
use crate::kit::{Dice, FromValue, IntoValue, Tree, Value};

pub fn derive(generator: &mut ParamGenerator, model_type: &Type, model: &Value) -> Value {
    let ty = &generator.param.ty;
    let parts = model.pieces();
    let most = generator
        .param
        .len
        .as_ref()
        .map_or(0, |span| generator.scope.resolve(span).1.max(0) as usize);
    match (ty, model_type) {
        _ if parts.is_empty() && model_type.depth() > 0 => generator.value(),
        (Type::TreeNode, Type::TreeNode) => tree(generator, Tree::from_value(model), most),
        _ if ty.depth() == 1
            && model_type.depth() == 1
            && ty.is_text() == model_type.is_text()
            && *model_type != Type::TreeNode =>
        {
            let items = similar_items(generator, parts, most);
            generator.in_order(sequence(ty, items))
        }
        (Type::Int | Type::Long, _) => match member(generator.dice, model).as_int() {
            Some(number) => {
                Value::Int(number.saturating_add(generator.dice.pick(&[0, 0, 0, 0, 1, -1])))
            }
            None => generator.value(),
        },
        _ if model_type.item() == Some(ty) => generator.dice.pick(&parts),
        _ => generator.value(),
    }
}

/// A leaf of `value`, with the first and the last favoured.
fn member(dice: &mut Dice, value: &Value) -> Value {
    let items = value.items();
    let anywhere = dice.below(items.len());
    let index = dice.pick(&[0, items.len().saturating_sub(1), anywhere, anywhere, anywhere]);
    items.get(index).map_or_else(|| value.clone(), |item| member(dice, item))
}

fn similar_items(generator: &mut ParamGenerator, mut items: Vec<Value>, most: usize) -> Vec<Value> {
    let dice = &mut *generator.dice;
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
    let (place, new_item) = (dice.below(items.len()), generator.leaves(1, false).remove(0));
    match generator.dice.below(6) {
        0 if items.len() < most => items.push(new_item),
        1 | 2 if !items.is_empty() => items[place] = new_item,
        _ => {}
    }
    items
}

fn tree(generator: &mut ParamGenerator, model: Tree, most: usize) -> Value {
    let top = if model.values.len() > most || generator.dice.one_in(3) {
        generator.dice.below(model.values.len())
    } else {
        0
    };
    let mut tree = model.subtree(top);
    if tree.values.len() > most {
        return generator.value();
    }
    let new_item = i32::from_value(&generator.leaves(1, false)[0]);
    let (node, side) = (generator.dice.below(tree.values.len()), generator.dice.below(2));
    match generator.dice.below(8) {
        0 => tree.values[node] = new_item,
        1 => tree.children[node].reverse(),
        2 => tree.children[node][side] = None,
        3 => tree.children[node][side] = Some(tree.add(new_item)),
        _ => {}
    }
    tree.into_value()
}
