//! A card as its solver may see it: no topic, no blocks and no hidden cases.

use super::style::{CODE, FAINT, STRONG, paint};
use super::{Screen, list, value};
use crate::deck::{Card, CardError, Function, Param, Type, input_to_json, value_to_json};
use crate::kit::Value;
use crate::trainer::{Day, Progress};
use serde_json::{Value as Json, json};

/// Leaves room for a comment mark within 80 columns.
const NOTES_WIDTH: usize = 76;

pub struct Statement<'a> {
    card: &'a Card,
    examples: Vec<Example<'a>>,
}

struct Example<'a> {
    input: Vec<Value>,
    output: Option<Value>,
    note: Option<&'a str>,
}

impl<'a> Statement<'a> {
    pub fn of(card: &'a Card) -> Result<Statement<'a>, CardError> {
        let examples = card.examples().iter().map(|stated| {
            let (input, output) = card.expand(stated)?;
            Ok(Example { input, output, note: stated.note.as_deref() })
        });
        Ok(Statement { card, examples: examples.collect::<Result<_, CardError>>()? })
    }

    pub fn json(&self, progress: &Progress) -> Json {
        let card = self.card;
        let example = |example: &Example| json!({ "input": input_to_json(&card.signature, &example.input), "output": example.output.as_ref().map(value_to_json), "note": example.note });
        let mut document = list::entry(card, progress);
        document["statement"] = json!(card.statement());
        document["signature"] = json!(declarations(card));
        document["url"] = json!(card.url());
        document["examples"] = self.examples.iter().map(example).collect();
        document["constraints"] = json!(card.constraints());
        document
    }

    pub fn screen(&self, progress: &Progress, today: Day) -> Screen {
        let card = self.card;
        let mut screen = Screen::default().paged();
        self.write(&mut screen, Some(list::state(card, progress, today)));
        match progress.open_attempts().next() {
            Some(attempt) if attempt.card == card.id && card.has_tests() && attempt.has_file() => {
                screen.next(&[("drill check", "judge your solution")])
            }
            _ => screen.next(&[(&format!("drill start {}", card.id), "solve it")]),
        };
        screen
    }

    /// Plain text for the top of a starter, since an editor may cover the terminal.
    pub fn as_notes(&self) -> String {
        let mut screen = Screen::with_width(NOTES_WIDTH);
        self.write(&mut screen, None);
        screen.unstyled()
    }

    /// The title with a styled remark after it, then the problem itself.
    pub fn write(&self, screen: &mut Screen, remark: Option<String>) {
        let card = self.card;
        let number = card.number.map(|number| format!("{number}. ")).unwrap_or_default();
        let mut facts = vec![
            paint(STRONG, number + &card.title),
            card.difficulty.to_string(),
            format!("{} min", card.target_minutes),
        ];
        facts.extend(remark);
        screen.wrapped(facts.join("  ·  ")).blank().markdown(card.statement()).blank();
        if !card.has_tests() {
            screen.wrapped("This problem is solved elsewhere, and you rate it yourself.");
            card.url().into_iter().for_each(|url| _ = screen.line(paint(CODE, url)));
        }
        for declaration in declarations(card) {
            screen.hanging("  ", paint(CODE, declaration));
        }
        for (number, example) in (1..).zip(&self.examples) {
            screen.heading(format!("Example {number}"));
            value::example(screen, &card.signature, &example.input, example.output.as_ref());
            if let Some(note) = example.note {
                screen.markdown_after("  ", note);
            }
        }
        let constraints = card.constraints();
        if !constraints.is_empty() {
            screen.heading("Constraints");
        }
        for constraint in constraints {
            screen.markdown_after("  - ", &constraint);
        }
    }
}

/// The signature in no particular language, a line a function.
fn declarations(card: &Card) -> Vec<String> {
    let signature = &card.signature;
    let params = |params: &mut dyn Iterator<Item = &Param>| {
        params
            .map(|param| format!("{}: {}", param.name, as_solved(&param.ty)))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let function = |function: &Function| {
        let returns = function
            .returns
            .as_ref()
            .map(|ty| format!(" -> {}", as_solved(ty)))
            .unwrap_or_default();
        format!(
            "{}({}){returns}",
            function.name,
            params(&mut function.passed().map(|(_, param)| param))
        )
    };
    let constructor = signature
        .class()
        .filter(|_| card.has_tests())
        .map(|class| format!("class {}({})", class.name, params(&mut class.params.iter())));
    let supplied = signature.supplied().map(|it| {
        format!("{}({}: int) -> {}, supplied by the judge", it.name, it.param, it.returns())
    });
    let functions = signature.functions().iter().map(function);
    constructor.into_iter().chain(functions).chain(supplied).collect()
}

/// A type without the distinctions that only a card's author needs.
fn as_solved(ty: &Type) -> &Type {
    match ty {
        Type::Bits => &Type::Int,
        &Type::CYCLIC_LIST => &Type::LINKED_LIST,
        Type::TreeRef => &Type::TREE,
        _ => ty,
    }
}

/// The first `taken` hints, so that each is read in the light of those before.
pub fn hints(card: &Card, taken: usize) -> Screen {
    let mut screen = Screen::default();
    screen.heading(&card.title);
    for (number, hint) in (1..=taken).zip(card.hints()) {
        let label = paint(
            if number == taken { STRONG } else { FAINT },
            format!("Hint {number}/{}", card.hints().len()),
        );
        screen.blank().markdown_after(&format!("{label}  "), hint);
    }
    let if_stuck = if taken < card.hints().len() {
        ("drill hint", "take another")
    } else {
        ("drill give-up", "end the attempt and read the lesson")
    };
    screen.next(&[("drill check", "judge your solution"), if_stuck]);
    screen
}
