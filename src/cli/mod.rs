//! The commands, a file each. Only this layer reads arguments, settings and the clock.

mod blocks;
mod card;
mod check;
mod completions;
mod config;
mod context;
mod doctor;
mod editor;
mod explain;
mod export;
mod give_up;
mod hint;
mod history;
mod import;
mod list;
mod paths;
mod rate;
mod run;
mod show;
mod solution;
mod start;
mod stats;
mod suspend;
mod today;
mod undo;
mod watch;
mod workspace;

use anyhow::Result;
use clap::{Parser, Subcommand};
use context::Context;
use std::process::ExitCode;

pub const COULD_NOT_DO_THE_JOB: u8 = 2;

const EXAMPLES: &str = "\
Examples:
  drill                       See what to practise today
  drill start                 Open the first card in your editor
  drill check                 Judge it, and schedule its next review
  drill check my_solution.py  Judge a file that you already have";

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

/// What `--lang` takes.
fn language_names() -> clap::builder::PossibleValuesParser {
    clap::builder::PossibleValuesParser::new(
        crate::lang::ALL.iter().map(|language| language.name()),
    )
}
