//! What a card must get right merely to load. `card verify` proves the rest.

use super::param_checks::{check_param, greatest};
use super::{
    Bound, Card, CardError, Comparison, Function, NodeKind, Param, RowClass, Rule, Signature, Type,
};

const MOST_CALLS: i64 = 100_000;

pub fn is_id(text: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    text.len() <= 80 && text.split('-').all(is_word)
}

pub(super) fn check(card: &Card) -> Result<(), CardError> {
    let require = |holds: bool, key: &str, cause: &str| {
        if holds { Ok(()) } else { Err(card.error(key, cause)) }
    };
    require(!card.title.trim().is_empty(), "title", "the title is empty")?;
    require(
        (1..=240).contains(&card.target_minutes),
        "target_minutes",
        "`target_minutes` must be 1 to 240",
    )?;
    require(
        (20..=2000).contains(&card.time_limit_ms),
        "time_limit_ms",
        "`time_limit_ms` must be 20 to 2000",
    )?;
    require(!card.examples().is_empty(), "examples", "a card needs at least one example")?;
    if let Comparison::AnyOrder(levels) = &card.compare {
        // A node that is written as a list adds a level, though it has no declared length.
        let levels_of = |ty: &Type| {
            ty.depth() + usize::from(matches!(ty, Type::Node(kind) if kind.form.has_rows()))
        };
        let depth = card.signature.result_type().map_or(0, levels_of);
        let fits = !levels.is_empty() && levels.iter().all(|level| (1..=depth).contains(level));
        require(
            fits,
            "compare",
            "`any_order` names a level that the result does not have; 1 is the outer list",
        )?;
    }
    if let Some(pitfall) = card.pitfalls().iter().find(|pitfall| !is_id(&pitfall.id)) {
        return Err(
            card.error_at_pitfall(pitfall, "a pitfall's id is lower-case words joined by hyphens")
        );
    }
    let named = |name: &str, cause: String| {
        card.error(&format!("name = \"{name}\""), format!("`{name}` {cause}"))
    };
    for function in card.signature.functions() {
        check_function(function, &card.signature).map_err(|cause| named(&function.name, cause))?;
        if let Some(supplied) = &function.supplied
            && let Some((key, cause)) = supplied.fault(function, &card.signature, is_identifier)
        {
            return Err(card.error(key, cause));
        }
    }
    check_node_classes(card)?;
    for param in card.signature.all_params() {
        check_row_class(param, &card.signature)
            .map_err(|cause| named(&param.name, cause.into()))?;
    }
    check_dependent_calls(&card.signature).map_err(|(name, cause)| named(name, cause.into()))?;
    let constrained: Vec<&[Param]> = match &card.signature {
        Signature::Design(class) => {
            let calls = class.calls.as_ref().and_then(|span| greatest(span, &[]));
            require(
                calls.is_some_and(|most| (1..=MOST_CALLS).contains(&most)),
                "calls",
                "a class needs `calls = [least, most]`, with at most 100000",
            )?;
            require(!class.methods.is_empty(), "[class]", "a class needs at least one method")?;
            class
                .methods
                .iter()
                .map(|method| &method.params[..])
                .chain([&class.params[..]])
                .collect()
        }
        other => vec![other.params()],
    };
    for params in constrained {
        for (index, param) in params.iter().enumerate() {
            check_param(param, &params[..index]).map_err(|cause| named(&param.name, cause))?;
        }
    }
    let class_names = card.signature.class_names();
    require(
        class_names.iter().all(|name| is_identifier(name)),
        "[class]",
        "a class's name must be an identifier",
    )
}

/// Gives the name of the method or parameter at fault, and the cause.
fn check_dependent_calls(signature: &Signature) -> Result<(), (&str, &'static str)> {
    let (once, is_design) = match signature {
        Signature::Design(class) => (&class.params[..], true),
        other => (other.params(), false),
    };
    if let Some(param) = once.iter().find(|it| it.has(Rule::Rising) || it.has(Rule::Unique)) {
        return Err((&param.name, "can be `rising` or `unique` only in a method of a class"));
    }
    let adds = signature.class().is_some_and(|class| class.adders().next().is_some());
    match signature.functions().iter().find(|function| function.items.is_some()) {
        Some(method) if !is_design => Err((&method.name, "can have `items` only in a class")),
        Some(method) if !adds => {
            Err((&method.name, "can never be called; give a method `items = \"adds\"`"))
        }
        _ => Ok(()),
    }
}

fn check_node_classes(card: &Card) -> Result<(), CardError> {
    let kinds = card.signature.node_kinds();
    for (index, kind) in kinds.iter().enumerate() {
        if let Some(other) = kinds[..index].iter().find(|other| other.clashes_with(kind)) {
            let cause = format!(
                "{} and {} are different classes that are both called `{}`; use only one of them in a card",
                other.type_name, kind.type_name, kind.class
            );
            return Err(
                card.error(&format!("name = \"{}\"", card.signature.functions()[0].name), cause)
            );
        }
    }
    Ok(())
}

fn check_row_class(param: &Param, signature: &Signature) -> Result<(), &'static str> {
    let Some(class @ RowClass { name, fields }) = &param.row_class else { return Ok(()) };
    let width = Bound::Fixed(fields.len() as i64);
    let is_field =
        |(index, field): (usize, &String)| is_identifier(field) && !fields[..index].contains(field);
    let is_taken = signature.class_names().contains(name)
        || NodeKind::ALL.iter().any(|kind| kind.class == name || kind.type_name == name)
        || signature.row_classes().iter().any(|other| other.name == *name && *other != class);
    let is_result = matches!(signature, Signature::RoundTrip(_))
        || signature.functions().iter().any(|it| it.in_place.as_ref() == Some(&param.name));
    if param.ty.item().and_then(Type::item) != Some(&Type::Int) {
        Err("can have a `row_class` only if its type is int[][] or list<list<int>>")
    } else if fields.is_empty()
        || !param.inner_len.as_ref().is_some_and(|span| span.0 == width && span.1 == width)
    {
        Err("needs an `inner_len` whose two bounds are the number of fields in its `row_class`")
    } else if !is_identifier(name) || !name.starts_with(char::is_uppercase) || is_taken {
        Err("needs a name for its `row_class` that starts with a capital and is no other class's")
    } else if !fields.iter().enumerate().all(is_field) {
        Err("needs a different identifier for each field of its `row_class`")
    } else if is_result {
        Err("holds the result, so it cannot have a `row_class`")
    } else {
        Ok(())
    }
}

fn is_identifier(name: &str) -> bool {
    name.starts_with(|first: char| first.is_ascii_alphabetic())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
}

fn check_function(function: &Function, signature: &Signature) -> Result<(), String> {
    let mut names = [&function.name]
        .into_iter()
        .chain(&function.aliases)
        .chain(function.params.iter().map(|param| &param.name));
    let follows_list =
        |pair: &[Param]| (pair[0].ty == Type::CYCLIC_LIST) == (pair[1].ty == Type::CyclePos);
    let is_plain = matches!(signature, Signature::Function(_));
    let cause = if !names.all(|name| is_identifier(name)) {
        "has a name, alias or parameter that is not an identifier"
    } else if function.in_place.is_some()
        && (function.in_place_index().is_none() || function.returns.is_some() || !is_plain)
    {
        "can be `in_place` only in one of its parameters, with no `returns`, and outside a class"
    } else if is_plain && (function.result_type().is_none() || function.params.is_empty()) {
        "needs a parameter, and either `returns` or `in_place`"
    } else if matches!(
        function.result_type().map(Type::innermost),
        Some(&Type::CYCLIC_LIST | Type::CyclePos)
    ) {
        "cannot give a cyclic list as its result"
    } else if !function.params.windows(2).all(follows_list)
        || function.params.last().is_some_and(|last| last.ty == Type::CYCLIC_LIST)
    {
        "needs a CyclePos parameter straight after each CyclicList"
    } else {
        return Ok(());
    };
    Err(cause.to_owned())
}
