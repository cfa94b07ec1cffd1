//! Ctrl-Z for drill's children. Each has a session of its own, which the terminal cannot reach, and
//! nothing holds it to its limits while drill is stopped.

use rustix::process::{Pid, Signal, kill_process_group};
use signal_hook::consts::SIGTSTP;
use signal_hook::iterator::Signals;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, thread};

static GROUPS: Mutex<Vec<Pid>> = Mutex::new(Vec::new());

/// The process group of every child. drill does not stop while this is held.
pub fn groups() -> MutexGuard<'static, Vec<Pid>> {
    GROUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on Ctrl-Z stops the children with drill, and they continue when it does.
pub fn catch() -> io::Result<()> {
    let mut requests = Signals::new([SIGTSTP])?;
    thread::Builder::new().spawn(move || requests.forever().for_each(|_| suspend())).map(drop)
}

fn suspend() {
    let groups = groups();
    let signal_all =
        |signal| groups.iter().for_each(|&group| _ = kill_process_group(group, signal));
    signal_all(Signal::STOP);
    // Returns once drill has been continued.
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
    signal_all(Signal::CONT);
}
