//! Linux: Landlock confines files, and seccomp the rest. Neither needs root.

mod seccomp;

use super::{Guard, Role};
use anyhow::Result;
use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::process::{Pid, Signal, set_parent_process_death_signal};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Everything is worked out before the fork, because nothing may allocate after it.
pub struct Confinement {
    ruleset: Option<OwnedFd>,
    filters: Option<seccomp::Filters>,
}

impl Confinement {
    pub fn prepare(writable: &[&Path], role: Role) -> Result<Confinement> {
        Ok(Confinement { ruleset: ruleset(writable)?, filters: seccomp::Filters::new(role)? })
    }

    pub fn enter(&mut self) -> io::Result<()> {
        set_no_new_privs(true)?;
        // Root keeps only the right to reach its own files.
        let mut held = capabilities(None)?;
        let kept = held.permitted & CapabilitySet::DAC_OVERRIDE;
        (held.effective, held.permitted, held.inheritable) = (kept, kept, CapabilitySet::empty());
        set_capabilities(None, held)?;
        set_parent_process_death_signal(Some(Signal::KILL))?;
        // SAFETY: these calls take plain numbers.
        unsafe {
            // Files that drill's own parent left open are not for the solution. Needs Linux 5.11.
            libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
            if let Some(ruleset) = &self.ruleset
                && libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0) < 0
            {
                return Err(io::Error::last_os_error());
            }
        }
        self.filters.as_mut().map_or(Ok(()), seccomp::Filters::apply)
    }
}

/// `None` on a kernel without Landlock. One with an older Landlock enforces what it knows.
fn ruleset(writable: &[&Path]) -> Result<Option<OwnedFd>> {
    let writes = AccessFs::from_write(ABI::V6);
    let ruleset =
        Ruleset::default().handle_access(writes)?.scope(Scope::from_all(ABI::V6))?.create()?;
    let allowed = writable.iter().copied().chain([Path::new("/dev/null")]);
    Ok(ruleset.add_rules(path_beneath_rules(allowed, writes))?.into())
}

pub fn guards() -> Vec<Guard> {
    let has_landlock = matches!(ruleset(&[]), Ok(Some(_)));
    let has_seccomp = matches!(seccomp::Filters::new(Role::Solution), Ok(Some(_)));
    vec![
        Guard { name: "time, memory and output limits", enforced: true },
        Guard { name: "no writes outside its folder (Landlock)", enforced: has_landlock },
        Guard { name: "no network, signals or new processes (seccomp)", enforced: has_seccomp },
    ]
}

/// The running drill, even once an upgrade has replaced its file.
pub fn own_executable() -> io::Result<PathBuf> {
    Ok(PathBuf::from("/proc/self/exe"))
}

/// glibc keeps what one thread has freed, and no other thread can use it.
pub fn release_free_memory() {
    // SAFETY: the call touches only memory that is free.
    #[cfg(target_env = "gnu")]
    unsafe {
        libc::malloc_trim(0);
    }
}

/// Of all the process's threads. Zero once it is gone.
pub fn cpu_time(pid: Pid) -> Duration {
    let mut clock = 0;
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: both calls write only to the locals that they are given.
    unsafe {
        if libc::clock_getcpuclockid(pid.as_raw_pid(), &mut clock) == 0 {
            libc::clock_gettime(clock, &mut time);
        }
    }
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

pub fn resident_bytes(pid: Pid) -> u64 {
    let statm =
        std::fs::read_to_string(format!("/proc/{}/statm", pid.as_raw_pid())).unwrap_or_default();
    let pages = statm.split(' ').nth(1).and_then(|pages| pages.parse::<u64>().ok());
    pages.unwrap_or(0) * rustix::param::page_size() as u64
}

/// Lets a large case through in one write. A refusal only costs time.
pub fn widen(pipe: &io::PipeWriter) {
    let _ = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
}

/// Has the kernel kill a process group when the other end of `pipe` closes, as it does however
/// drill dies. The parent-death signal would reach a compiler, but not the programs that it starts.
/// A write has the same effect, so the pipe must stay empty.
pub fn kill_group_on_close(pipe: &OwnedFd, group: Pid) {
    const F_SETSIG: libc::c_int = 10;
    // SAFETY: these calls take plain numbers.
    unsafe {
        libc::fcntl(pipe.as_raw_fd(), libc::F_SETOWN, -group.as_raw_pid());
        libc::fcntl(pipe.as_raw_fd(), F_SETSIG, libc::SIGKILL);
        libc::fcntl(pipe.as_raw_fd(), libc::F_SETFL, libc::O_ASYNC);
    }
}
