//! Whether a parameter's constraints are complete, and can be generated.

use super::{Bound, Measure, Param, Rule, Span, Type};
use crate::kit::WrittenForm;

/// The most items in one parameter, and the most characters in its strings.
const MOST_ITEMS: i64 = 500_000;
const MOST_CHARACTERS: i64 = 1_000_000;

pub(super) fn check_param(param: &Param, earlier: &[Param]) -> Result<(), String> {
    let depth = param.ty.depth();
    let has_columns = !param.columns.is_empty();
    let is_text_table = param.ty.item().and_then(Type::item) == Some(&Type::Str);
    let keys = [
        ("len", param.len.is_some(), depth >= 1),
        ("inner_len", param.inner_len.is_some(), depth >= 2 && !param.has(Rule::Square)),
        ("text_len", param.text_len.is_some(), is_text_table),
        ("values", param.values.is_some(), needs_values(&param.ty) && !has_columns),
        ("alphabet", param.alphabet.is_some(), param.ty.is_text()),
    ];
    if (depth > 2 && !is_text_table) || param.ty.item().is_some_and(|item| !can_be_item(item)) {
        return Err(format!(
            "cannot be generated: a parameter of type {} is nested too deeply",
            param.ty
        ));
    }
    if let Some((key, given, _)) = keys.into_iter().find(|(_, given, needed)| given != needed) {
        return Err(format!(
            "{} `{key}`, being of type {}",
            if given { "has no use for" } else { "needs" },
            param.ty
        ));
    }
    let width = Bound::Fixed(param.columns.len() as i64);
    let holds_integers =
        matches!(param.ty.item().and_then(Type::item), Some(Type::Int | Type::Long));
    if has_columns && !(holds_integers && param.inner_len == Some(Span(width.clone(), width))) {
        return Err("can have `columns` only for rows of integers, with an `inner_len` whose two bounds are their number".to_owned());
    }
    if earlier.iter().any(|other| other.name == param.name) {
        return Err("is declared twice".to_owned());
    }
    if param.like.as_ref().is_some_and(|like| earlier.iter().all(|other| other.name != *like)) {
        return Err("can only be `like` an earlier parameter".to_owned());
    }
    if param.ty == Type::TreeRef && earlier.iter().all(|other| other.ty != Type::TREE) {
        return Err("needs a TreeNode parameter before it".to_owned());
    }
    if let Some(rule) = param.rules.iter().find(|&&rule| !applies_to(rule, &param.ty)) {
        return Err(format!(
            "is of type {}, which cannot be \"{}\"",
            param.ty,
            super::describe::rule(*rule, param)
        ));
    }
    check_spans(param, earlier)
}

/// Whether the card must give the range of its numbers.
fn needs_values(ty: &Type) -> bool {
    match ty {
        Type::Array(item) | Type::List(item) => needs_values(item),
        Type::Int | Type::Long | Type::Bits | Type::Float => true,
        Type::Node(kind) => kind.form.has_values(),
        Type::Bool | Type::Char | Type::Str | Type::CyclePos | Type::TreeRef => false,
    }
}

/// Whether the generator can draw an array of this type.
fn can_be_item(ty: &Type) -> bool {
    match ty {
        Type::Array(item) | Type::List(item) => can_be_item(item),
        Type::Int | Type::Long | Type::Bits | Type::Float => true,
        Type::Bool | Type::Char | Type::Str => true,
        Type::Node(kind) => kind.form == WrittenForm::Values,
        Type::CyclePos | Type::TreeRef => false,
    }
}

fn applies_to(rule: Rule, ty: &Type) -> bool {
    match rule {
        Rule::Grid | Rule::Square => ty.depth() == 2,
        Rule::RowsSorted | Rule::RowsDistinct | Rule::Undirected | Rule::Directed => {
            ty.depth() == 2 && !ty.is_text()
        }
        Rule::Sorted | Rule::Rotated => ty.item().is_some() || *ty == Type::LINKED_LIST,
        Rule::Distinct => {
            *ty != Type::Str && ty.node_kind().is_none_or(|kind| kind.form.has_values())
        }
        Rule::SearchTree => *ty == Type::TREE,
        Rule::Size | Rule::Rising | Rule::Unique => matches!(ty, Type::Int | Type::Long),
    }
}

fn check_spans(param: &Param, earlier: &[Param]) -> Result<(), String> {
    for span in param.spans() {
        let flipped = Span(span.1.clone(), span.0.clone());
        if greatest(span, earlier).is_none() || greatest(&flipped, earlier).is_none() {
            return Err(format!(
                "has the bounds {span}, which must rest on an earlier number or length"
            ));
        }
        if matches!(span, Span(Bound::Fixed(least), Bound::Fixed(most)) if least > most) {
            return Err(format!("has the bounds {span}, which are the wrong way round"));
        }
    }
    for Span(least, most) in param.value_spans() {
        let fits = |bound: &Bound| !matches!(bound, Bound::Fixed(number) if i32::try_from(*number).is_err());
        if *param.ty.innermost() != Type::Long && !(fits(least) && fits(most)) {
            return Err("has values beyond 32 bits; use the type long".to_owned());
        }
    }
    if [&param.len, &param.inner_len, &param.text_len]
        .into_iter()
        .flatten()
        .any(|span| matches!(span.0, Bound::Fixed(..0)))
    {
        return Err("has a negative length".to_owned());
    }
    let most =
        |span: &Option<Span>| span.as_ref().and_then(|span| greatest(span, earlier)).unwrap_or(1);
    let (outer, inner) = (
        most(&param.len),
        most(if param.has(Rule::Square) { &param.len } else { &param.inner_len }),
    );
    let total =
        outer.saturating_mul(inner).min(param.total_len.map_or(i64::MAX, |total| total as i64));
    let total = total.saturating_mul(most(&param.text_len));
    let limit = if *param.ty.innermost() == Type::Str { MOST_CHARACTERS } else { MOST_ITEMS };
    if outer.max(total) > limit {
        return Err(format!(
            "may hold {} items, and the limit is {limit}; lower its lengths or set `total_len`",
            outer.max(total)
        ));
    }
    Ok(())
}

/// The highest that a span's upper bound can be; `None` when it rests on nothing.
pub fn greatest(span: &Span, earlier: &[Param]) -> Option<i64> {
    match &span.1 {
        Bound::Fixed(number) => Some(*number),
        Bound::Of { param, measure, minus, offset } => {
            let least_taken = match minus {
                Some(name) => measured(name, Measure::Value, earlier)?.0[0].0.fixed().unwrap_or(0),
                None => 0,
            };
            let (spans, before) = measured(param, *measure, earlier)?;
            let most = spans.into_iter().map(|span| greatest(span, before)).max()??;
            Some(most.saturating_sub(least_taken).saturating_add(*offset))
        }
    }
}

/// The spans that bound this measure of an earlier parameter, and the parameters before that one.
fn measured<'a>(
    name: &str,
    measure: Measure,
    earlier: &'a [Param],
) -> Option<(Vec<&'a Span>, &'a [Param])> {
    let index = earlier.iter().position(|other| other.name == name)?;
    let source = &earlier[index];
    let spans: Vec<&Span> = match measure {
        Measure::Length => source.len.iter().collect(),
        Measure::Value => source.values.iter().filter(|_| source.ty.depth() == 0).collect(),
        Measure::Greatest(columns) => {
            source.value_spans().take(columns.unwrap_or(usize::MAX)).collect()
        }
    };
    (!spans.is_empty()).then_some((spans, &earlier[..index]))
}
