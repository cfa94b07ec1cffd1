//! Long screens, through the user's pager.

use super::{output, style};
use crate::sandbox::interrupt;
use anyhow::Result;
use std::env;
use std::io::Write;
use std::process::{Command, Stdio};

/// Prints `styled` itself where it fits the terminal, or there is no terminal or no working pager.
pub fn page(styled: &str) -> Result<()> {
    if output::is_interactive() && is_taller_than_terminal(styled) {
        // Ctrl-C is the pager's to handle: drill must outlive it, or the shell would share the terminal.
        interrupt::catch()?;
        if run(styled).is_some() {
            return Ok(());
        }
    }
    output::print_styled(styled)
}

fn is_taller_than_terminal(styled: &str) -> bool {
    terminal_size::terminal_size_of(std::io::stdout()).is_some_and(|(width, height)| {
        let rows = |line| style::width(line).div_ceil(width.0.into()).max(1);
        styled.lines().map(rows).sum::<usize>() >= height.0.into()
    })
}

fn run(styled: &str) -> Option<()> {
    let chosen = env::var("DRILL_PAGER").or_else(|_| env::var("PAGER"));
    let words = shlex::split(chosen.as_deref().unwrap_or("less -FRX"))?;
    let (program, arguments) = words.split_first()?;
    // Without -R, `PAGER=less` would show the colours as escape codes.
    let less = format!("-R {}", env::var("LESS").as_deref().unwrap_or("-FX"));
    let mut command = Command::new(program);
    let mut pager = command.args(arguments).env("LESS", less).stdin(Stdio::piped()).spawn().ok()?;
    let text = match output::has_colour() {
        true => styled.to_owned(),
        false => anstream::adapter::strip_str(styled).to_string(),
    };
    // The reader may quit before the end.
    let _ = pager.stdin.take()?.write_all(text.as_bytes());
    pager.wait().ok()?.code().is_none_or(|code| code == 0).then_some(())
}
