//! The commands, a file each. Only this layer reads arguments, settings and the clock.

mod blocks;
mod completions;
mod config;
mod context;
mod editor;
mod export;
mod give_up;
mod hint;
mod history;
mod import;
mod list;
mod paths;
mod rate;
mod show;
mod start;
mod stats;
mod suspend;
mod today;
mod undo;
mod workspace;

use anyhow::Result;
use clap::{Parser, Subcommand};
use context::Context;
use std::process::ExitCode;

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
    Hint(hint::Hint),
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
    Completions(completions::Completions),
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode> {
        let context = || Context::load(self.json);
        match self.command.unwrap_or(Command::Today(today::Today::default())) {
            Command::Today(command) => command.run(&context()?),
            Command::Start(command) => command.run(&context()?),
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
