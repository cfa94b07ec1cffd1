//! Offline coding-interview practice: a local judge and a spaced-repetition schedule.

mod cli;
mod deck;
mod judge;
mod kit;
mod lang;
mod sandbox;
mod store;
mod trainer;
mod ui;

use clap::Parser;
use std::process::ExitCode;
use std::{panic, thread};

/// As a shell reports a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// Tells how much memory a linked reference takes.
#[global_allocator]
static ALLOCATOR: kit::CountingAllocator = kit::CountingAllocator;

fn main() -> ExitCode {
    let arguments = cli::Arguments::parse();
    // Cards' known-wrong solutions panic by design, and are caught where they are called.
    panic::set_hook(Box::new(|_| {}));
    let worker = thread::Builder::new().stack_size(judge::STACK_BYTES).spawn(|| arguments.run());
    let message = match worker.map(thread::JoinHandle::join) {
        Ok(Ok(Ok(code))) => return code,
        Ok(Ok(Err(error))) if error.is::<sandbox::interrupt::Interrupted>() => {
            return ExitCode::from(INTERRUPTED);
        }
        Ok(Ok(Err(error))) => format!("{error:#}"),
        Ok(Err(panic)) => {
            let cause = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref().copied());
            format!(
                "drill has a bug ({}); please report it, with the command that you ran",
                cause.unwrap_or("a panic")
            )
        }
        Err(error) => {
            format!("cannot start a thread ({error}); raise the limit on memory or processes")
        }
    };
    ui::error(&message);
    ExitCode::from(cli::COULD_NOT_DO_THE_JOB)
}
