//! Offline coding-interview practice: a plan to your date, a local judge and spaced repetition.

/// The built-in cards' Rust, which `build.rs` compiles.
extern crate drill_cards;

mod cache;
mod cli;
mod deck;
mod judge;
#[allow(dead_code, unused_imports, reason = "much of it is for the Rust harness and for cards")]
mod kit;
mod lang;
mod sandbox;
mod store;
mod trainer;
mod ui;

use clap::Parser;
use std::process::ExitCode;
use std::sync::OnceLock;
use std::{env, panic, thread};

/// As a shell reports a program that Ctrl-C ended.
const INTERRUPTED: u8 = 130;

/// The message and place of the first panic on any thread.
static PANIC: OnceLock<String> = OnceLock::new();

fn main() -> ExitCode {
    if lang::rust::linked::serve_if_asked(&Vec::from_iter(env::args_os().skip(1))).is_some() {
        return ExitCode::SUCCESS;
    }
    let arguments = cli::Arguments::parse();
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(|place| format!(", at {place}")).unwrap_or_default();
        let _ = PANIC.set(format!("{}{place}", panic.payload_as_str().unwrap_or("a panic")));
    }));
    let worker = thread::Builder::new().stack_size(judge::STACK_BYTES).spawn(|| arguments.run());
    let message = match worker.map(thread::JoinHandle::join) {
        Ok(Ok(Ok(code))) => return code,
        Ok(Ok(Err(error))) if error.is::<sandbox::interrupt::Interrupted>() => {
            return ExitCode::from(INTERRUPTED);
        }
        Ok(Ok(Err(error))) => ui::reason::of_error(&error),
        Ok(Err(_)) => format!(
            "drill has a bug ({}); please report it, with the command that you ran",
            PANIC.get().map_or("a panic", String::as_str)
        ),
        Err(error) => {
            format!("cannot start a thread ({error}); raise the limit on memory or processes")
        }
    };
    ui::error(&message);
    ExitCode::from(cli::COULD_NOT_DO_THE_JOB)
}
