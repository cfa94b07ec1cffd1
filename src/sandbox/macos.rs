//! macOS: the limits apply, and nothing is confined.

use super::{Guard, Role};
use anyhow::Result;
use rustix::process::Pid;
use std::io;
use std::mem::MaybeUninit;
use std::path::Path;
use std::time::Duration;

pub use std::env::current_exe as own_executable;

pub struct Confinement;

impl Confinement {
    pub fn prepare(_writable: &[&Path], _role: Role) -> Result<Confinement> {
        Ok(Confinement)
    }

    pub fn enter(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn guards() -> Vec<Guard> {
    vec![
        Guard { name: "time, memory and output limits", enforced: true },
        Guard { name: "no writes outside its folder", enforced: false },
        Guard { name: "no network, signals or new processes", enforced: false },
    ]
}

unsafe extern "C" {
    /// Fills in a numerator and a denominator.
    fn mach_timebase_info(ratio: *mut [u32; 2]) -> libc::c_int;
}

fn task_info(pid: Pid) -> Option<libc::proc_taskinfo> {
    let mut info = MaybeUninit::<libc::proc_taskinfo>::uninit();
    let size = size_of::<libc::proc_taskinfo>() as libc::c_int;
    // SAFETY: the call writes at most `size` bytes, and `info` is read only if it wrote them all.
    unsafe {
        let written = libc::proc_pidinfo(
            pid.as_raw_pid(),
            libc::PROC_PIDTASKINFO,
            0,
            info.as_mut_ptr().cast(),
            size,
        );
        (written == size).then(|| info.assume_init())
    }
}

pub fn cpu_time(pid: Pid) -> Duration {
    // Task times are in Mach ticks, which are not nanoseconds on Apple silicon.
    let mut ratio = [1, 1];
    // SAFETY: the call writes only to `ratio`.
    unsafe { mach_timebase_info(&mut ratio) };
    let ticks = task_info(pid).map_or(0, |info| info.pti_total_user + info.pti_total_system);
    Duration::from_nanos(ticks * u64::from(ratio[0]) / u64::from(ratio[1]))
}

pub fn resident_bytes(pid: Pid) -> u64 {
    task_info(pid).map_or(0, |info| info.pti_resident_size)
}

/// The allocator here does so by itself.
pub fn release_free_memory() {}

/// A pipe here grows by itself.
pub fn widen(_pipe: &io::PipeWriter) {}

/// A pipe here cannot send a fatal signal, so a killed drill's compiler runs to its end.
pub fn kill_group_on_close(_pipe: &std::os::fd::OwnedFd, _group: Pid) {}
