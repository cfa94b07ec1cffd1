//! How a process ended, in terms that hold on every system.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exit {
    /// It ended of its own accord.
    Code(i32),
    BadMemoryAccess,
    Abort,
    ArithmeticError,
    FileTooLarge,
    OtherSignal(i32),
}

impl Exit {
    pub fn is_crash(self) -> bool {
        !matches!(self, Exit::Code(_))
    }

    /// Whether a person or the system ended it. No mistake in a program raises these signals.
    pub fn is_from_outside(self) -> bool {
        matches!(self, Exit::OtherSignal(libc::SIGKILL | libc::SIGTERM))
    }
}

impl From<ExitStatus> for Exit {
    fn from(status: ExitStatus) -> Exit {
        match status.signal() {
            None => Exit::Code(status.code().unwrap_or(0)),
            Some(libc::SIGSEGV | libc::SIGBUS) => Exit::BadMemoryAccess,
            Some(libc::SIGABRT) => Exit::Abort,
            Some(libc::SIGFPE) => Exit::ArithmeticError,
            Some(libc::SIGXFSZ) => Exit::FileTooLarge,
            Some(other) => Exit::OtherSignal(other),
        }
    }
}
