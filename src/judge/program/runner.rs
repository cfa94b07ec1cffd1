//! Feeds cases to a program's harness, and starts it again when it dies.

use super::build::Program;
use crate::cache::Scratch;
use crate::deck::Supplied;
use crate::judge::judgement::Usage;
use crate::judge::reason::Cause;
use crate::kit::{FromValue, Value, wire};
use crate::lang::{Crash, CrashKind};
use crate::sandbox::{self, Child, Exit, START_GRACE, Stop};
use anyhow::{Result, bail};
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

/// For a runtime's start-up, on top of one case's limit.
const START_UP: Duration = Duration::from_millis(1500);

/// How many replies a harness may send with one system call, and how long each request may be.
const BATCH: usize = 128;
const MOST_BATCHED_BYTES: usize = 1024;

/// The encoded arguments of one case.
pub type Input = Arc<[u8]>;

#[derive(Clone, Debug)]
pub enum Outcome {
    Answer(Value, Usage),
    Crashed(Crash),
    Stopped(Stop),
}

impl Outcome {
    /// What is wrong, given that this outcome fails its case.
    pub fn cause(&self, program: &Program) -> Cause {
        self.cause_within(program.time_limit(), program)
    }

    /// The same, for a program that had another time limit than a solution's.
    pub fn cause_within(&self, time_limit: Duration, program: &Program) -> Cause {
        match self {
            Outcome::Answer(Value::Malformed(what), _) => Cause::Malformed(what.clone()),
            Outcome::Answer(..) => Cause::WrongAnswer,
            Outcome::Crashed(crash) => {
                program.context.cause_of_crash(program.language, crash.clone())
            }
            Outcome::Stopped(Stop::Exited(Exit::Code(Supplied::EXIT_CODE)))
                if let Some(supplied) = program.context.card.signature.supplied() =>
            {
                Cause::TooManyCalls { function: supplied.name.clone(), most: supplied.most_calls }
            }
            Outcome::Stopped(stop) => Cause::of_stop(*stop, time_limit),
        }
    }

    pub fn overflow(&self) -> Option<&Crash> {
        match self {
            Outcome::Crashed(crash) if crash.kind == CrashKind::Overflow => Some(crash),
            _ => None,
        }
    }
}

pub struct Runner<'a> {
    pub program: Arc<Program<'a>>,
    pub time_limit: Duration,
    pub counts_memory: bool,
    /// Lets the harness answer small queued cases in batches. Their times are then unknown, and
    /// their prints run together.
    pub sends_batches: bool,
    /// Which of the program's entry points the cases go to. Change it only when none is queued.
    pub entry: u8,
    /// What the harness said of the file as it loaded.
    pub notes: Vec<String>,
    /// What the last outcome's case printed, and the CPU time that it was charged.
    pub printed: String,
    pub charged: Duration,
    /// The process, before the only folder that it may write to.
    running: Option<(Child, Scratch)>,
    has_loaded: bool,
    is_for_search: bool,
    unanswered: VecDeque<Input>,
    sent: usize,
}

impl<'a> Runner<'a> {
    pub fn new(program: Arc<Program<'a>>) -> Runner<'a> {
        Runner {
            time_limit: program.time_limit(),
            entry: program.entry,
            program,
            counts_memory: false,
            sends_batches: false,
            notes: Vec::new(),
            printed: String::new(),
            charged: Duration::ZERO,
            running: None,
            has_loaded: false,
            is_for_search: false,
            unanswered: VecDeque::new(),
            sent: 0,
        }
    }

    pub fn for_search(program: Arc<Program<'a>>) -> Runner<'a> {
        Runner { is_for_search: true, ..Runner::new(program) }
    }

    /// Starts the process if need be, without waiting for it. It dies with the calling thread.
    pub fn launch(&mut self) -> Result<()> {
        if self.running.is_none() {
            let (folder, launch) = (Scratch::new()?, self.program.launch()?);
            let launch = if self.is_for_search { launch.for_short_calls() } else { launch };
            self.running = Some((Child::solution(&launch, folder.path())?, folder));
            (self.sent, self.has_loaded) = (0, false);
        }
        Ok(())
    }

    /// Makes sure that the harness is running. Gives the outcome if the solution failed to load.
    pub fn start(&mut self) -> Result<Option<Outcome>> {
        self.launch()?;
        if std::mem::replace(&mut self.has_loaded, true) {
            return Ok(None);
        }
        let failure = match self.receive(self.program.time_limit() + START_UP)? {
            Ok(reply) if reply.first().and_then(Value::as_str) == Some("ready") => {
                self.notes = self.program.notes.clone();
                self.notes.extend(reply[1..].iter().map(String::from_value));
                return Ok(None);
            }
            Ok(reply) => Outcome::Crashed(crash(&reply, &self.program)),
            // Nothing shows that the solution has run at all.
            Err(Outcome::Stopped(Stop::Idle)) => bail!(
                "{} had not started after {} s. Remove any code that sleeps or waits as the file \
                 loads; if there is none, a virus scanner or a slow disk held it up, so try again",
                self.program.source.name,
                START_GRACE.as_secs()
            ),
            Err(outcome) => outcome,
        };
        self.running = None;
        Ok(Some(failure))
    }

    /// Queues a case. Queued cases run back to back, without waiting for drill.
    pub fn submit(&mut self, input: &Input) {
        self.unanswered.push_back(input.clone());
    }

    /// The outcome of the oldest case in the queue.
    pub fn next(&mut self) -> Result<Outcome> {
        let most_ahead = if self.sends_batches { 64 << 10 } else { 1 << 20 };
        if let Some(failure) = self.start()? {
            self.unanswered.pop_front();
            return Ok(failure);
        }
        let (language, signature) = (self.program.language, &self.program.context.card.signature);
        if let Some((child, _)) = &mut self.running {
            // A batch ends with a request that is not marked, or its replies would never come.
            let mut in_batch = 0;
            for input in self.unanswered.range(self.sent..) {
                if self.sent > 0 && in_batch == 0 && child.unsent() > most_ahead {
                    break;
                }
                self.sent += 1;
                let is_marked = self.sends_batches
                    && in_batch + 1 < BATCH
                    && self
                        .unanswered
                        .get(self.sent)
                        .is_some_and(|next| input.len().max(next.len()) <= MOST_BATCHED_BYTES);
                in_batch = if is_marked { in_batch + 1 } else { 0 };
                let flags = u8::from(self.counts_memory) | (u8::from(is_marked) * wire::BATCHED);
                let input = language.request_body(language.input_for_harness(signature, input));
                child.send(&[&[self.entry << 1 | flags], &input]);
            }
        }
        let input = self.unanswered.pop_front().unwrap_or_default();
        self.sent = self.sent.saturating_sub(1);
        Ok(match self.receive(self.time_limit)? {
            // Any case of the batch may be to blame, so a new process takes them one at a time.
            Err(_) if std::mem::take(&mut self.sends_batches) => {
                self.unanswered.push_front(input);
                return self.next();
            }
            Ok(mut reply) if reply.len() == 4 && reply[0].as_str() == Some("answer") => {
                let time = Duration::from_nanos(reply[2].as_int().unwrap_or(0).max(0) as u64);
                let extra_bytes = reply[3].as_int().map(|bytes| bytes.max(0) as u64);
                let answer = language.answer_from_harness(signature, &input, reply.swap_remove(1));
                Outcome::Answer(answer, Usage { time, extra_bytes })
            }
            Ok(reply) => Outcome::Crashed(crash(&reply, &self.program)),
            Err(outcome) => outcome,
        })
    }

    pub fn ask(&mut self, input: &Input) -> Result<Outcome> {
        self.submit(input);
        self.next()
    }

    /// Forgets the queue, ending the process if it is at work on it.
    pub fn abandon(&mut self) {
        if !std::mem::take(&mut self.unanswered).is_empty() {
            self.end();
        }
    }

    /// All that the running process has used, with nothing forgiven.
    pub fn cpu_time(&self) -> Duration {
        self.running.as_ref().map_or(Duration::ZERO, |(child, _)| child.cpu_time())
    }

    /// Judges only what follows on whether the process sleeps.
    pub fn forget_waiting(&mut self) {
        if let Some((child, _)) = &mut self.running {
            child.forget_waiting();
        }
    }

    /// Ends the process, so that the next case meets a fresh one.
    pub fn end(&mut self) {
        self.running = None;
    }

    fn receive(&mut self, time_limit: Duration) -> Result<Result<Vec<Value>, Outcome>> {
        let Some((child, _)) = &mut self.running else { return Ok(Ok(Vec::new())) };
        let received = child.receive(time_limit)?;
        (self.printed, self.charged) = (child.printed(), child.charged());
        let stop = match received.map(|bytes| wire::decode_reply(&bytes, child.longest_request())) {
            Ok(Some(reply)) => {
                self.program.ensure_supported(reply.items())?;
                return Ok(Ok(reply.into_items()));
            }
            Ok(None) => Stop::Oversized,
            Err(stop) => stop,
        };
        self.end();
        let explained = match stop {
            Stop::Exited(exit) if exit.is_from_outside() => {
                bail!("{}", sandbox::ended_from_outside(&self.program.source.name))
            }
            Stop::Exited(exit) => self.program.language.explain_death(exit, &self.printed),
            _ => None,
        };
        if explained.is_some()
            && let Some(start) = self.program.language.start_of_death_report(&self.printed)
        {
            self.printed.truncate(start);
        }
        Ok(Err(explained.map_or(Outcome::Stopped(stop), Outcome::Crashed)))
    }
}

fn crash(reply: &[Value], program: &Program) -> Crash {
    let [kind, message, place] = reply else {
        return Crash::new(
            CrashKind::Runtime,
            "Something other than an answer was written to drill's channel.",
        );
    };
    let kind = match kind.as_str() {
        Some("compile") => CrashKind::Compile,
        Some("signature") => CrashKind::Signature,
        Some("stack") => CrashKind::Stack,
        Some("memory") => CrashKind::Memory,
        Some("overflow") => CrashKind::Overflow,
        _ => CrashKind::Runtime,
    };
    let line = match place {
        Value::List(addresses) => {
            program.line_at(&addresses.iter().filter_map(Value::as_int).collect::<Vec<_>>())
        }
        line => line.as_int().and_then(|line| line.try_into().ok()),
    };
    Crash { kind, message: String::from_value(message), line }
}
