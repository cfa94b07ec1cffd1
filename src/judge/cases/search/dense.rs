//! Draws small inputs from narrow ranges, so that their items meet: equal, adjacent, adding up.

use super::parts;
use crate::deck::{self, Leaf, Param, Rule, Scope, Signature, Type};
use crate::judge::cases::distribution::Distribution;
use crate::judge::cases::generator::ParamGenerator;
use crate::judge::cases::spec::{self, CaseSpec, Length};
use crate::judge::cases::{SMALL, draw, repair, similar};
use crate::kit::{Dice, Value};

const NARROW_SIZE: usize = 48;
/// Some mistakes need room, such as an amount that many coins make up.
pub const MEDIUM_SIZE: usize = 700;
const WIDEST: usize = 3;

/// How far draws may range. It starts narrow.
#[derive(Clone, Copy)]
pub struct Reach {
    step: usize,
    /// Whether two lengths multiply, as in a grid.
    has_two_levels: bool,
}

impl Reach {
    pub fn narrowest(signature: &Signature) -> Reach {
        let is_nested = |param: &Param| {
            let is_fixed = param.inner_len.as_ref().is_some_and(|span| span.0 == span.1);
            param.ty.depth() > 2 || (param.ty.depth() == 2 && !is_fixed)
        };
        let is_design = matches!(signature, Signature::Design(_));
        Reach { step: 0, has_two_levels: is_design || signature.params().iter().any(is_nested) }
    }

    /// False when it is as wide as it gets.
    pub fn widen(&mut self) -> bool {
        let can_widen = self.step < WIDEST;
        self.step += usize::from(can_widen);
        can_widen
    }
}

/// `None` when it came out too large. It may be illegal.
pub fn draw(signature: &Signature, reach: Reach, dice: &mut Dice) -> Option<Vec<Value>> {
    let spec = spec_within(signature, reach, dice);
    let most = if reach.step == 0 { NARROW_SIZE } else { SMALL };
    draw_related(signature, &spec, most, dice)
}

/// Still of a few items, but with larger values, and sums of more of them.
pub fn draw_medium(signature: &Signature, reach: Reach, dice: &mut Dice) -> Option<Vec<Value>> {
    let length =
        if reach.has_two_levels { Length::UpTo(4) } else { Length::Exactly(dice.between(4, 8)) };
    let distribution = Distribution::Band(dice.pick(&[40, 70, 100]));
    draw_related(
        signature,
        &CaseSpec { distribution, ..CaseSpec::random(dice, length) },
        MEDIUM_SIZE,
        dice,
    )
}

fn draw_related(
    signature: &Signature,
    spec: &CaseSpec,
    most: usize,
    dice: &mut Dice,
) -> Option<Vec<Value>> {
    let mut input = draw::input(signature, spec, dice);
    if let Signature::Design(_) = signature {
        narrow_call_numbers(signature, &mut input, dice);
    } else {
        (0..input.len()).for_each(|index| relate(signature, spec, &mut input, index, dice));
    }
    repair(signature, &mut input);
    (deck::input_size(signature, &input) <= most).then_some(input)
}

fn spec_within(signature: &Signature, reach: Reach, dice: &mut Dice) -> CaseSpec {
    let caps: &[usize] =
        if reach.has_two_levels { &[2, 3, 3, 3, 4, 4, 5] } else { &[3, 4, 5, 6, 7, 8, 9, 12] };
    let cap = dice.pick(caps) * [1, 1, 2, 12][reach.step];
    let mut spec = CaseSpec::random(dice, Length::UpTo(cap));
    let axes = spec::axes(signature);
    if axes.len() > 1 && dice.one_in(3) {
        spec.exception = Some((dice.pick(&axes), Length::UpTo(dice.pick(&[2, 7, 12]))));
    }
    if reach.step == 0 && !dice.one_in(5) {
        let has_text = signature.all_params().any(|param| param.ty.is_text());
        let radii: &[i64] =
            if has_text { &[1, 1, 1, 2, 2, 3, 5] } else { &[1, 2, 2, 3, 4, 6, 9, 15] };
        let is_band = !has_text && dice.one_in(10);
        spec.distribution =
            if is_band { Distribution::Band(12) } else { Distribution::Near(dice.pick(radii)) };
    } else if reach.step > 1 && dice.one_in(2) {
        spec.distribution = Distribution::Uniform;
    }
    spec
}

/// Often remakes one argument from the others: a target that some items add up to, a text that
/// some words spell. Independent draws seldom meet like that.
fn relate(
    signature: &Signature,
    spec: &CaseSpec,
    input: &mut [Value],
    index: usize,
    dice: &mut Dice,
) {
    let params = signature.params();
    let param = &params[index];
    let is_kin = |other: &usize| {
        *other != index
            && params[*other].ty.leaf() == param.ty.leaf()
            && parts::holds_values(&params[*other])
    };
    let others: Vec<usize> = (0..params.len()).filter(is_kin).collect();
    if others.is_empty() || bounds_another(param, params) || dice.one_in(4) {
        return;
    }
    let other = dice.pick(&others);
    let (model_param, model) = (&params[other], &input[other]);
    let scope = Scope { params: &params[..index], args: &input[..index] };
    let related = match &param.ty {
        Type::Int | Type::Long => {
            let is_medium = matches!(spec.distribution, Distribution::Band(20..));
            let more_terms = if is_medium && param.has(Rule::Size) { 8 } else { 0 };
            related_number(&parts::codes(model_param, model), more_terms, dice)
        }
        Type::Str if model_param.ty.item() == Some(&Type::Str) && dice.one_in(2) => {
            let words = model.items();
            let word = |_| words.get(dice.below(words.len())).and_then(Value::as_str);
            Value::Str((0..2 + index % 2 + words.len() % 3).filter_map(word).collect())
        }
        ty if ty.depth() == 1 && model_param.ty.depth() == 1 && dice.one_in(3) => {
            let mut generator =
                ParamGenerator { param, scope, spec, lengths: [spec.length; 2], dice };
            similar::derive(&mut generator, &model_param.ty, model)
        }
        _ => return,
    };
    if scope.check_argument(param, &related).is_ok() {
        input[index] = related;
    }
}

fn bounds_another(param: &Param, params: &[Param]) -> bool {
    let mut bounds = params.iter().flat_map(Param::spans).flat_map(|span| [&span.0, &span.1]);
    bounds.any(|bound| bound.rests_on(&param.name))
}

/// `more_terms` may be added to a sum, beyond the usual few.
fn related_number(numbers: &[i64], more_terms: usize, dice: &mut Dice) -> Value {
    let more = dice.between(more_terms / 4, more_terms);
    let mut sum_of = |count: usize| {
        let drawn = (0..count + more).filter_map(|_| numbers.get(dice.below(numbers.len())));
        drawn.fold(0i64, |sum, number| sum.saturating_add(*number))
    };
    let sums = [1, 1, 2, 2, 3, 4, 5].map(&mut sum_of);
    let total = numbers.iter().fold(0i64, |sum, number| sum.saturating_add(*number));
    let number = match dice.below(8) {
        0 => dice.long(0, numbers.len() as i64 + 1),
        1 => dice.pick(&[total, total / 2, sums[0].saturating_sub(sums[1])]),
        2 => dice.long(total.min(0), total.max(0)),
        _ => dice.pick(&sums),
    };
    Value::Int(number.saturating_add(dice.pick(&[0, 0, 0, 0, 1, -1])))
}

/// A class's calls meet only where their numbers do, as keys must.
fn narrow_call_numbers(signature: &Signature, input: &mut [Value], dice: &mut Dice) {
    let Some(class) = signature.class() else { return };
    let bounds_any = |param: &Param| bounds_another(param, &class.params);
    let values = dice.pick(&[0, 2, 3, 3, 4, 5, 9]);
    for (param, value) in parts::arguments(signature, input) {
        let is_number = param.ty.depth() == 0 && param.ty.leaf() == Leaf::Integer;
        if values > 0 && is_number && parts::holds_values(param) && !bounds_any(param) {
            // Numbers that must all differ need room, and so do those that are compared with them.
            let is_spread = |(.., other): (_, _, &Param)| other.values == param.values;
            let room = if class.params_across_calls().any(is_spread) { 3 } else { 1 };
            *value = Value::Int(dice.pick(&parts::simplest_codes(param, values * room)));
        }
    }
}
