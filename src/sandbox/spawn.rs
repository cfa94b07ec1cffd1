//! Starts a process in a session of its own, with its limits and its private channel.

use super::{Launch, Role, platform, suspend};
use anyhow::{Context, Result};
use rustix::process::{Pid, Resource, Rlimit, setrlimit, setsid};
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{self, Command, Stdio};

/// The harness reads requests from the first and writes replies to the second.
const CHANNEL: [RawFd; 2] = [3, 4];
const INHERITED: [&str; 3] = ["PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];

const ADDRESS_SPACE: u64 = 3 << 30;
const SOLUTION_FILE_SIZE: u64 = 16 << 20;
/// Only matters if drill itself is gone and cannot stop the process.
const ORPHAN_CPU_SECONDS: u64 = 120;

pub struct Pipes {
    pub requests: PipeWriter,
    pub replies: PipeReader,
    /// Standard output and standard error together.
    pub prints: PipeReader,
}

pub fn spawn(launch: &Launch, folder: &Path, role: Role) -> Result<(process::Child, Pipes)> {
    let (their_requests, requests) = io::pipe()?;
    platform::widen(&requests);
    let (replies, their_replies) = io::pipe()?;
    let (prints, their_prints) = io::pipe()?;
    // Moved clear of the numbers that they are about to take.
    let channel = [
        rustix::io::fcntl_dupfd_cloexec(&their_requests, 10)?,
        rustix::io::fcntl_dupfd_cloexec(&their_replies, 10)?,
    ];

    let mut command = Command::new(&launch.program);
    command.args(&launch.args).current_dir(folder);
    command.stdin(Stdio::null()).stdout(their_prints.try_clone()?).stderr(their_prints);
    let mut limits = vec![(Resource::Core, 0), (Resource::Cpu, ORPHAN_CPU_SECONDS)];
    limits.extend(launch.stack.map(|bytes| (Resource::Stack, bytes)));
    if role == Role::Solution {
        let inherited =
            INHERITED.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
        command.env_clear().envs(inherited).env("HOME", folder).env("LANG", "C.UTF-8");
        limits.push((Resource::Fsize, SOLUTION_FILE_SIZE));
        limits.extend(launch.runtime_memory.is_none().then_some((Resource::As, ADDRESS_SPACE)));
    }
    command.env("TMPDIR", folder).envs(launch.env.iter().cloned());

    let writable: Vec<&Path> = launch.writable.iter().map(AsRef::as_ref).chain([folder]).collect();
    let mut confinement = platform::Confinement::prepare(&writable, role)?;
    let in_child = move || {
        let group = setsid()?;
        // Here, so that the compiler never runs without it.
        if role == Role::Compiler {
            platform::kill_group_on_close(&channel[0], group);
        }
        for &(resource, most) in &limits {
            // Refused only where the limit is lower already, or the system has no such limit.
            let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
        }
        confinement.enter()?;
        for (source, target) in channel.iter().zip(CHANNEL) {
            // SAFETY: both are plain descriptor numbers, and the source is open.
            if unsafe { libc::dup2(source.as_raw_fd(), target) } < 0 {
                return Err(io::Error::last_os_error());
            }
        }
        Ok(())
    };
    let mut groups = suspend::groups();
    // SAFETY: the closure makes system calls only; it neither allocates nor locks.
    let process = unsafe { command.pre_exec(in_child) }.spawn();
    let process = process.with_context(|| format!("cannot start {}", launch.program.display()))?;
    groups.push(Pid::from_child(&process));
    drop(groups);

    rustix::io::ioctl_fionbio(&requests, true)?;
    rustix::io::ioctl_fionbio(&replies, true)?;
    rustix::io::ioctl_fionbio(&prints, true)?;
    Ok((process, Pipes { requests, replies, prints }))
}
