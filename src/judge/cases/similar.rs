//! Draws a value that resembles an earlier one. Two independent draws almost never match, and
//! near misses are what tell solutions apart.

use super::generator::{ParamGenerator, list_or_string};
use crate::deck::Type;
use crate::kit::{Dice, FromValue, IntoValue, Tree, Value, WrittenForm};

pub fn derive(generator: &mut ParamGenerator, model_type: &Type, model: &Value) -> Value {
    let ty = &generator.param.ty;
    let parts = model.pieces();
    let most = generator
        .param
        .len
        .as_ref()
        .map_or(0, |span| generator.scope.resolve(span).1.max(0) as usize);
    if parts.is_empty() && model_type.depth() > 0 {
        generator.value()
    } else if *ty == Type::TREE && *model_type == Type::TREE {
        tree(generator, Tree::from_value(model), most)
    } else if is_flat(ty)
        && is_flat(model_type)
        && ty.leaf() == model_type.leaf()
        && *model_type != Type::TREE
    {
        let items = similar_items(generator, parts, most);
        generator.apply_item_rules(list_or_string(ty, items))
    } else if let Type::Node(kind) = ty
        && ty == model_type
        && parts.len() <= most
    {
        same_links(generator, kind.form, model.clone())
    } else if matches!(ty, Type::Int | Type::Long) {
        match member(generator.dice, model).as_int() {
            Some(number) => {
                Value::Int(number.saturating_add(generator.dice.pick(&[0, 0, 0, 0, 1, -1])))
            }
            None => generator.value(),
        }
    } else if model_type.item() == Some(ty) {
        generator.dice.pick(&parts)
    } else {
        generator.value()
    }
}

/// Whether any row of numbers or characters is a value of this type.
fn is_flat(ty: &Type) -> bool {
    ty.depth() == 1 && ty.node_kind().is_none_or(|kind| !kind.form.has_rows())
}

/// A copy of a structure, in which one node may have another value.
fn same_links(generator: &mut ParamGenerator, form: WrittenForm, mut model: Value) -> Value {
    let (changed, mut nodes) = (generator.dice.below(2 * model.length()), 0..);
    form.each_value_mut(&mut model, &mut |value| {
        if nodes.next() == Some(changed) {
            *value = generator.leaves(1, false).remove(0);
        }
    });
    model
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
