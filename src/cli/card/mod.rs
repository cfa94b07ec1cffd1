mod cases;
mod growth;
mod new;
mod verify;

use super::Context;
use anyhow::Result;
use std::process::ExitCode;

/// Write cards of your own, and prove cards sound
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:\n  drill card new my-problem\n  drill card verify my-problem")]
pub enum Card {
    New(new::New),
    Verify(verify::Verify),
    Cases(cases::Cases),
    Growth(growth::Growth),
}

impl Card {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        match self {
            Card::New(command) => command.run(context),
            Card::Cases(command) => command.run(context),
            Card::Growth(command) => command.run(context),
            Card::Verify(command) => command.run(context),
        }
    }
}
