//! Talks to a running process without ever blocking on it.

use super::captured_output::CapturedOutput;
use super::spawn::{Pipes, spawn};
use super::watchdog::{MEMORY_LIMIT, ResourceUse};
use super::{Launch, Role, Stop, interrupt, platform, suspend};
use anyhow::Result;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};
use std::collections::VecDeque;
use std::io::{ErrorKind, Read, Write};
use std::path::Path;
use std::process;
use std::time::{Duration, Instant};

const TICK: Duration = Duration::from_millis(5);
/// Once its pipes have closed, a process is about to exit.
const LAST_TICK: Duration = Duration::from_micros(200);
/// A longer wait than this means that drill was suspended, which is not the solution's doing.
const LONGEST_COUNTED_WAIT: Duration = Duration::from_millis(100);
/// On top of the longest request, since an answer may be a changed copy of its input.
const MOST_REPLY_BYTES: usize = 8 << 20;
const COMPILER_MEMORY: u64 = 4 << 30;

pub struct Child {
    process: process::Child,
    role: Role,
    is_reaped: bool,
    pipes: Pipes,
    replies_open: bool,
    prints_open: bool,
    unsent: VecDeque<u8>,
    received: VecDeque<u8>,
    buffer: Vec<u8>,
    captured_output: CapturedOutput,
    memory_limit: u64,
    /// Resident memory when it was last looked at.
    resident: u64,
    looked_at: Instant,
    spent: ResourceUse,
    /// Wall time over all replies, which catches a short sleep in every case.
    waited: Duration,
    has_replied: bool,
    longest_request: usize,
    fatal_warning: Option<&'static str>,
    success_message: Option<&'static str>,
}

impl Child {
    /// Starts untrusted code that may write only in `folder`. It dies with the calling thread.
    pub fn solution(launch: &Launch, folder: &Path) -> Result<Child> {
        Child::start(launch, folder, Role::Solution)
    }

    pub(super) fn start(launch: &Launch, folder: &Path, role: Role) -> Result<Child> {
        let (process, pipes) = spawn(launch, folder, role)?;
        let (kept, memory_limit) = match role {
            Role::Compiler => (256 << 10, COMPILER_MEMORY),
            Role::Solution => (2 << 10, MEMORY_LIMIT + launch.runtime_memory.unwrap_or(0)),
        };
        Ok(Child {
            process,
            role,
            is_reaped: false,
            pipes,
            replies_open: true,
            prints_open: true,
            unsent: VecDeque::new(),
            received: VecDeque::new(),
            buffer: vec![0; 64 << 10],
            captured_output: CapturedOutput::new(kept),
            memory_limit,
            resident: 0,
            looked_at: Instant::now(),
            spent: ResourceUse::default(),
            waited: Duration::ZERO,
            has_replied: false,
            longest_request: 0,
            fatal_warning: launch.fatal_warning,
            success_message: launch.success_message,
        })
    }

    /// Queues one message: its length, then the parts. It is written while waiting for replies.
    pub fn send(&mut self, parts: &[&[u8]]) {
        let length: usize = parts.iter().map(|part| part.len()).sum();
        self.longest_request = self.longest_request.max(length);
        self.unsent.extend((length as u32).to_le_bytes());
        parts.iter().for_each(|part| self.unsent.extend(*part));
    }

    /// How many queued bytes the process has yet to be given.
    pub fn unsent(&self) -> usize {
        self.unsent.len()
    }

    /// In bytes, of those sent so far.
    pub fn longest_request(&self) -> usize {
        self.longest_request
    }

    /// Waits for the next message, ending the process if it breaks a limit first.
    pub fn receive(&mut self, time_limit: Duration) -> Result<Result<Vec<u8>, Stop>> {
        self.captured_output.clear();
        self.spent = ResourceUse::default();
        // Small replies arrive many at a time, and those after the first cost no system call.
        if let Ok(Some(message)) = self.take_message() {
            return Ok(Ok(message));
        }
        let (cpu_before, resident_before) = (platform::cpu_time(self.pid()), self.resident);
        let mut has_exited = false;
        let stop = loop {
            interrupt::check()?;
            let cpu = platform::cpu_time(self.pid());
            self.spent.cpu = cpu.saturating_sub(cpu_before).max(self.spent.cpu);
            self.spent.printed = self.captured_output.total();
            self.spent.memory_growth =
                self.resident.saturating_sub(resident_before).max(self.spent.memory_growth);
            match self.take_message() {
                Ok(Some(message)) => return Ok(Ok(message)),
                Ok(None) if has_exited => break Stop::Exited(self.end()?.into()),
                Ok(None) => {}
                Err(stop) => break stop,
            }
            if let Some(stop) = self.excess(time_limit, cpu) {
                break stop;
            }
            if self.success_message.is_some_and(|message| self.printed().contains(message)) {
                return Ok(Ok(Vec::new()));
            }
            // Asked before reading, so that everything a dead process wrote is read.
            let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            has_exited = waitid(WaitId::Pid(self.pid()), options)?.is_some();
            self.exchange(has_exited);
        };
        self.end()?;
        Ok(Err(stop))
    }

    /// Forgets the waits so far. Over thousands of short exchanges on a busy machine, they would
    /// add up to look like sleep.
    pub fn forget_waiting(&mut self) {
        self.waited = Duration::ZERO;
    }

    /// What was printed during the last wait. Exact when only one request was outstanding.
    pub fn printed(&self) -> String {
        self.captured_output.text()
    }

    /// The CPU time that the last wait counted against the limit.
    pub fn charged(&self) -> Duration {
        self.spent.charged()
    }

    /// Since it started.
    pub fn cpu_time(&self) -> Duration {
        platform::cpu_time(self.pid())
    }

    fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    fn take_message(&mut self) -> Result<Option<Vec<u8>>, Stop> {
        if self.received.len() < 4 {
            return Ok(None);
        }
        let length = u32::from_le_bytes(std::array::from_fn(|index| self.received[index])) as usize;
        if length > MOST_REPLY_BYTES + self.longest_request {
            return Err(Stop::Oversized);
        }
        if self.received.len() < 4 + length {
            return Ok(None);
        }
        if !std::mem::replace(&mut self.has_replied, true) {
            self.forget_waiting();
        }
        self.received.drain(..4);
        let mut message = vec![0; length];
        Ok(self.received.read_exact(&mut message).ok().map(|()| message))
    }

    fn excess(&mut self, time_limit: Duration, cpu_so_far: Duration) -> Option<Stop> {
        if self.looked_at.elapsed() >= TICK {
            self.looked_at = Instant::now();
            self.resident = platform::resident_bytes(self.pid());
        }
        if self.resident > self.memory_limit {
            return Some(Stop::Memory);
        }
        if self.role == Role::Compiler {
            let printed = self.printed();
            if printed.ends_with('\n') && self.fatal_warning.is_some_and(|it| printed.contains(it))
            {
                return Some(Stop::Output);
            }
            // A compiler's work may happen in its children, whose CPU time cannot be seen from here.
            return (self.spent.wall > time_limit).then_some(Stop::Cpu);
        }
        self.spent.is_starting = !self.has_replied;
        let lifetime = ResourceUse { cpu: cpu_so_far, wall: self.waited, ..self.spent };
        self.spent.excess(time_limit).or(lifetime.is_idle().then_some(Stop::Idle))
    }

    /// Waits a moment for any pipe to be ready, then moves what can be moved.
    fn exchange(&mut self, has_exited: bool) {
        let mut watched = Vec::with_capacity(3);
        watched.extend(self.replies_open.then(|| PollFd::new(&self.pipes.replies, PollFlags::IN)));
        watched.extend(self.prints_open.then(|| PollFd::new(&self.pipes.prints, PollFlags::IN)));
        watched.extend(
            (!self.unsent.is_empty()).then(|| PollFd::new(&self.pipes.requests, PollFlags::OUT)),
        );
        let tick = if self.replies_open && !has_exited { TICK } else { LAST_TICK };
        let started = Instant::now();
        // A signal may cut the wait short, which does no harm.
        let _ =
            poll(&mut watched, Some(&Timespec { tv_sec: 0, tv_nsec: tick.subsec_nanos().into() }));
        let waited = started.elapsed().min(LONGEST_COUNTED_WAIT);
        self.spent.wall += waited;
        self.waited += waited;

        if !self.unsent.is_empty() {
            match self.pipes.requests.write(self.unsent.as_slices().0) {
                Ok(written) => drop(self.unsent.drain(..written)),
                Err(error) if error.kind() == ErrorKind::BrokenPipe => self.unsent.clear(),
                Err(_) => {}
            }
        }
        // Replies first: a harness flushes its prints before it replies, so none are then missed.
        self.replies_open &=
            read(&mut self.pipes.replies, &mut self.buffer, |bytes| self.received.extend(bytes));
        self.prints_open &= read(&mut self.pipes.prints, &mut self.buffer, |bytes| {
            self.captured_output.push(bytes)
        });
    }

    fn end(&mut self) -> std::io::Result<process::ExitStatus> {
        // Until the leader is reaped, the group's id cannot belong to anyone else.
        if !std::mem::replace(&mut self.is_reaped, true) {
            let _ = kill_process_group(self.pid(), Signal::KILL);
            suspend::groups().retain(|&group| group != self.pid());
        }
        self.process.wait()
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.end();
    }
}

/// Reads up to a pipe's worth of what is ready. False once the other end has closed.
fn read(pipe: &mut impl Read, buffer: &mut [u8], mut keep: impl FnMut(&[u8])) -> bool {
    match pipe.read(buffer) {
        Ok(count) => {
            keep(&buffer[..count]);
            count > 0
        }
        Err(_) => true,
    }
}
