//! The commands, a file each. Only this layer reads arguments, settings and the clock.

mod add;
mod adopt;
mod blocks;
mod card;
mod check;
mod completions;
mod config;
mod context;
mod doctor;
mod done;
mod editor;
mod explain;
mod export;
mod give_up;
mod hint;
mod history;
mod import;
mod known;
mod list;
mod mock;
mod note;
mod paths;
mod plan;
mod quiz;
mod rate;
mod ready;
mod restore;
mod run;
mod sheet;
mod show;
mod solution;
mod solution_files;
mod start;
mod stats;
mod suspend;
mod today;
mod undo;
mod watch;
mod workspace;

use crate::deck::Difficulty;
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use context::Context;
use std::ops::RangeInclusive;
use std::process::ExitCode;

pub const COULD_NOT_DO_THE_JOB: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  drill                       See what to practise today
  drill start                 Open the first card in your editor
  drill check                 Judge it, and schedule its next review
  drill check my_solution.py  Judge a file that you already have
  drill adopt FOLDER          Judge your old solutions, and skip what you know
  drill plan --date 5w        Plan the days to your interview
  drill ready                 See where you stand";

#[derive(Parser)]
#[command(name = "drill", version, about, after_help = EXAMPLES, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON document instead of text
    #[arg(long, global = true, display_order = 100)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    Today(today::Today),
    Start(start::Start),
    Run(run::Run),
    Check(check::Check),
    Hint(hint::Hint),
    Explain(explain::Explain),
    GiveUp(give_up::GiveUp),
    Rate(rate::Rate),
    Undo(undo::Undo),
    Plan(plan::PlanCommand),
    Ready(ready::Ready),
    Mock(mock::MockCommand),
    Quiz(quiz::Quiz),
    Adopt(adopt::Adopt),
    Known(known::Known),
    Note(note::Note),
    Sheet(sheet::SheetCommand),
    Add(add::Add),
    Done(done::Done),
    Show(show::Show),
    List(list::List),
    Blocks(blocks::Blocks),
    Stats(stats::Stats),
    History(history::History),
    /// Take a card out of the queue
    Suspend(suspend::Suspension),
    /// Put a suspended card back
    Resume(suspend::Suspension),
    Export(export::Export),
    Import(import::Import),
    Restore(restore::Restore),
    #[command(subcommand)]
    Card(card::Card),
    Doctor(doctor::Doctor),
    Completions(completions::Completions),
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        let context = || Context::load(self.json);
        match self.command.unwrap_or(Command::Today(today::Today::default())) {
            Command::Today(command) => command.run(&context()?),
            Command::Start(command) => command.run(&context()?),
            Command::Run(command) => command.run(&context()?),
            Command::Check(command) => command.run(&context()?),
            Command::Explain(command) => command.run(&context()?),
            Command::Card(command) => command.run(&context()?),
            Command::Doctor(command) => command.run(self.json),
            Command::Hint(command) => command.run(&context()?),
            Command::GiveUp(command) => command.run(&context()?),
            Command::Rate(command) => command.run(&context()?),
            Command::Undo(command) => command.run(&context()?),
            Command::Plan(command) => command.run(&context()?),
            Command::Ready(command) => command.run(&context()?),
            Command::Mock(command) => command.run(&context()?),
            Command::Quiz(command) => command.run(&context()?),
            Command::Adopt(command) => command.run(&context()?),
            Command::Known(command) => command.run(&context()?),
            Command::Note(command) => command.run(&context()?),
            Command::Sheet(command) => command.run(&context()?),
            Command::Add(command) => command.run(&context()?),
            Command::Done(command) => command.run(&context()?),
            Command::Restore(command) => command.run(&context()?),
            Command::Show(command) => command.run(&context()?),
            Command::List(command) => command.run(&context()?),
            Command::Blocks(command) => command.run(&context()?),
            Command::Stats(command) => command.run(&context()?),
            Command::History(command) => command.run(&context()?),
            Command::Suspend(command) => command.set(true, &context()?),
            Command::Resume(command) => command.set(false, &context()?),
            Command::Export(command) => command.run(&context()?),
            Command::Import(command) => command.run(&context()?),
            Command::Completions(command) => command.run(),
        }
    }
}

/// 1 is for a verdict other than accepted, and for a card that is not sound.
fn exit_code(is_success: bool) -> ExitCode {
    if is_success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(["easy", "medium", "hard"])
        .try_map(|name| serde_json::from_value(name.to_lowercase().into()))
}

fn number_in(range: RangeInclusive<u32>) -> impl Fn(&str) -> Result<u32, String> + Clone {
    move |written| {
        let number = written.trim().parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
    }
}

/// What `--lang` takes.
fn language_names() -> PossibleValuesParser {
    PossibleValuesParser::new(crate::lang::ALL.iter().map(|language| language.name()))
}
