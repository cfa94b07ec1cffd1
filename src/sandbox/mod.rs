//! One bounded, confined child process. All platform code lives here.

mod captured_output;
mod child;
mod exit;
pub mod interrupt;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod platform;
mod spawn;
mod suspend;
mod watchdog;

pub use child::Child;
pub use exit::Exit;
pub use platform::{guards, own_executable, release_free_memory};
pub use std::os::unix::fs::symlink;
pub use watchdog::{MEMORY_LIMIT, OUTPUT_LIMIT, START_GRACE};

use anyhow::{Result, bail};
use rustix::process::{Resource, getrlimit};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

const COMPILER_TIME: Duration = Duration::from_secs(60);
/// How the C library words it, and so every compiler.
const FULL_DISK: [&str; 2] = ["No space left on device", "quota exceeded"];

/// How to start a process.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    program: PathBuf,
    args: Vec<OsString>,
    /// Goes before the others in a process that is given thousands of short calls.
    arg_for_short_calls: Option<&'static str>,
    env: Vec<(OsString, OsString)>,
    /// Set for a runtime that reserves far more address space than it uses, such as a JVM.
    /// Holds the memory that the runtime may take on top of the solution's limit.
    runtime_memory: Option<u64>,
    /// For the main thread, in bytes.
    stack: Option<u64>,
    /// Folders that it may write to, besides the one that it runs in.
    writable: Vec<PathBuf>,
    fatal_warning: Option<&'static str>,
    success_message: Option<&'static str>,
}

impl Launch {
    pub fn new(program: impl Into<PathBuf>) -> Launch {
        Launch { program: program.into(), ..Launch::default() }
    }

    pub fn with_arg_for_short_calls(self, arg: &'static str) -> Launch {
        Launch { arg_for_short_calls: Some(arg), ..self }
    }

    pub fn for_short_calls(mut self) -> Launch {
        self.args.splice(..0, self.arg_for_short_calls.map(OsString::from));
        self
    }

    pub fn arg(mut self, arg: impl Into<OsString>) -> Launch {
        self.args.push(arg.into());
        self
    }

    pub fn args(self, args: impl IntoIterator<Item = impl Into<OsString>>) -> Launch {
        args.into_iter().fold(self, Launch::arg)
    }

    pub fn env(mut self, name: &str, value: impl Into<OsString>) -> Launch {
        self.env.push((name.into(), value.into()));
        self
    }

    pub fn also_writing_to(mut self, folder: &Path) -> Launch {
        self.writable.push(folder.to_owned());
        self
    }

    /// Has a compiler stopped, and fail, once it prints a line that holds `warning`.
    pub fn failing_at(mut self, warning: &'static str) -> Launch {
        self.fatal_warning = Some(warning);
        self
    }

    /// Has a compiler succeed once it prints `message`, without waiting for it to tidy up and exit.
    pub fn succeeding_at(mut self, message: &'static str) -> Launch {
        self.success_message = Some(message);
        self
    }

    pub fn with_runtime_memory(mut self, bytes: u64) -> Launch {
        self.runtime_memory = Some(bytes);
        self
    }

    /// `None` where the system's hard limit is lower, as it is above 64 MiB on macOS.
    pub fn with_stack(mut self, bytes: u64) -> Option<Launch> {
        self.stack = Some(bytes);
        getrlimit(Resource::Stack).maximum.is_none_or(|most| most >= bytes).then_some(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    /// May start other programs, and sees the user's environment.
    Compiler,
    Solution,
}

/// Why a process gave no reply. It is dead by the time anyone sees this.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Exited(Exit),
    Cpu,
    /// Time passed and it hardly computed.
    Idle,
    Memory,
    Output,
    /// Its reply was longer than any right answer.
    Oversized,
}

/// A protection, and whether this machine has it.
#[derive(Debug, serde::Serialize)]
pub struct Guard {
    pub name: &'static str,
    pub enforced: bool,
}

/// Runs a compiler that may write only in `folder`. The inner error is what it printed on failing.
pub fn compile(launch: &Launch, folder: &Path) -> Result<Result<(), String>> {
    Ok(compiler_output(launch, folder)?.map(drop))
}

/// As [`compile`], and gives what it printed on success too.
pub fn compiler_output(launch: &Launch, folder: &Path) -> Result<Result<String, String>> {
    let mut child = Child::start(launch, folder, Role::Compiler)?;
    Ok(match child.receive(COMPILER_TIME)? {
        Err(Stop::Exited(Exit::Code(0))) => Ok(child.printed()),
        Ok(_) => {
            let printed = child.printed();
            // Freeing a compiler's memory takes the kernel several milliseconds.
            let _ = std::thread::Builder::new().spawn(move || drop(child));
            Ok(printed)
        }
        _ if FULL_DISK.iter().any(|words| child.printed().contains(words)) => {
            bail!("the disk that holds {} is full; free some space there", folder.display())
        }
        Err(Stop::Exited(exit)) if exit.is_from_outside() => {
            bail!("{}", ended_from_outside(&launch.program.to_string_lossy()))
        }
        Err(Stop::Exited(_) | Stop::Output) => Err(child.printed()),
        Err(Stop::Memory) => Err("the compiler ran out of memory".to_owned()),
        _ => Err(format!("the compiler did not finish in {} s", COMPILER_TIME.as_secs())),
    })
}

pub fn ended_from_outside(what: &str) -> String {
    format!("something outside drill killed {what}; if memory is short, free some, and try again")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_compiler_succeeds_at_its_message_and_only_then() {
        let folder = tempfile::tempdir().unwrap();
        let is_built = |script: &str| {
            let launch = Launch::new("/bin/sh").args(["-c", script]).succeeding_at("linked");
            compile(&launch, folder.path()).unwrap().is_ok()
        };
        assert!(is_built("echo linked; sleep 5; exit 1"));
        assert!(!is_built("echo compiled; exit 1"));
    }
}
