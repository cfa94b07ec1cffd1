use super::Context;
use super::solution::{parse_input, with_tests};
use crate::deck::{Card, Code};
use crate::judge::{self, Walkthrough};
use crate::kit::Value;
use crate::lang::{self, Language};
use crate::ui::{self, explain::Explanation};
use anyhow::{Result, bail};
use std::process::ExitCode;

/// Read a card's lesson, a walkthrough and the reference solution
#[derive(clap::Args)]
#[command(
    after_help = "Reading it caps the card's quality at 2 for the rest of the study day.\n\nExamples:\n  drill explain\n  drill explain 1 --lang python\n  drill explain 1 --step\n  drill explain 1 --input '{\"nums\": [3, 3], \"target\": 6}'"
)]
pub struct Explain {
    /// An id, number, title or prefix [default: the latest open attempt's]
    card: Option<String>,
    /// Work through this input instead of the example: JSON, `name = value` pairs, or @FILE
    #[arg(long, value_name = "JSON", allow_hyphen_values = true)]
    input: Option<String>,
    /// Go through the walkthrough key by key
    #[arg(long)]
    step: bool,
    /// The language of the reference solution [default: yours]
    #[arg(long, ignore_case = true, value_parser = super::language_names())]
    lang: Option<String>,
}

impl Explain {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let card = with_tests(context.card_or_open(self.card.as_deref())?)?;
        super::mock::refuse_while_running(context, card, "its lesson stays hidden")?;
        let input = self.input.as_deref().map(|written| parse_input(card, written)).transpose()?;
        let explanation =
            explanation(context, card, input, context.language(self.lang.as_deref())?)?;
        let is_stepping = self.step && !context.json;
        if is_stepping && matches!(explanation.lesson.walkthrough, Walkthrough::Missing) {
            bail!("{} has no walkthrough to step through; leave out --step", card.title);
        }
        let reminders = context.reminders(card)?;
        context.store.record_explain(&card.id, context.now())?;
        if is_stepping {
            return explanation.step_through().map(|()| ExitCode::SUCCESS);
        }
        let screen = || {
            let mut screen = ui::Screen::default().paged();
            explanation.write(&mut screen, &reminders);
            screen
        };
        context.report(|| reminders.add_to(explanation.json()), screen)?;
        Ok(ExitCode::SUCCESS)
    }
}

pub fn explanation<'a>(
    context: &'a Context,
    card: &'a Card,
    input: Option<Vec<Value>>,
    language: &'static dyn Language,
) -> Result<Explanation<'a>> {
    let lesson =
        context.judging("Working it through", |cache| judge::lesson(card, input, cache))?;
    let reference = reference(card, language)
        .map(|code| Ok::<_, anyhow::Error>((lang::of_file(code.file.as_ref())?, code)))
        .transpose()?;
    Ok(Explanation { deck: context.deck(), card, lesson, reference })
}

/// Python reads most like pseudocode to someone whose own language has no reference.
pub fn reference<'a>(card: &'a Card, language: &'static dyn Language) -> Option<&'a Code> {
    language.reference(card).or(card.file("reference.py")).or(card.oracle())
}
