//! A home of its own, and a stopwatch.

use serde_json::Value as Json;
use std::cell::Cell;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub struct Bench {
    program: PathBuf,
    folder: TempDir,
    edits: Cell<usize>,
}

pub fn card_file(card: &str, file: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("problems").join(card).join(file))
        .unwrap()
}

impl Bench {
    pub fn new() -> Bench {
        Bench::running(env!("CARGO_BIN_EXE_drill").into())
    }

    /// For another build of drill.
    pub fn running(program: PathBuf) -> Bench {
        let program = std::path::absolute(program).unwrap();
        Bench { program, folder: TempDir::new().unwrap(), edits: Cell::new(0) }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn command(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(args)
            .current_dir(self.folder.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null());
        command.env("DRILL_HOME", self.path("home")).env("XDG_CACHE_HOME", self.path("cache"));
        // Reading certificates would pad Node's baseline, and a solution never sees this variable.
        command.env_remove("NODE_EXTRA_CA_CERTS");
        command.env("DRILL_NOW", "2027-01-04T09:00:00+01:00");
        command
    }

    pub fn drill(&self, args: &[&str]) -> Command {
        self.command(&self.program, args)
    }

    pub fn json(&self, args: &[&str]) -> Json {
        serde_json::from_slice(
            &self.drill(args).arg("--json").stdout(Stdio::piped()).output().unwrap().stdout,
        )
        .unwrap()
    }

    /// The real compiler or interpreter, so that no version manager's shim pads a baseline.
    pub fn toolchain(&self, language: &str) -> Option<PathBuf> {
        // Asked once, and with a cache of its own, because it builds every harness.
        static DOCTOR: LazyLock<Json> = LazyLock::new(|| Bench::new().json(&["doctor"]));
        let found =
            DOCTOR["toolchains"].as_array()?.iter().find(|found| found["language"] == language)?;
        found["program"].as_str().map(PathBuf::from)
    }

    /// A recorded check of source that drill has not seen before.
    pub fn check(&self, card: &str, file: &str, code: &str) -> Command {
        self.edits.set(self.edits.get() + 1);
        self.write(file, code.to_owned() + &"\n".repeat(self.edits.get()));
        self.drill(&["check", file, "--card", card])
    }
}

/// Runs a command that must end with this exit code.
pub fn timed(mut command: Command, code: i32) -> Duration {
    let started = Instant::now();
    assert_eq!(command.status().unwrap().code(), Some(code), "{command:?}");
    started.elapsed()
}

/// The median time of each job. They take turns, after one round to warm up.
pub fn medians<const JOBS: usize>(
    rounds: usize,
    jobs: [&dyn Fn() -> Duration; JOBS],
) -> [Duration; JOBS] {
    let laps: Vec<[Duration; JOBS]> = (0..=rounds).map(|_| jobs.map(|job| job())).collect();
    std::array::from_fn(|job| {
        let mut times: Vec<Duration> = laps[1..].iter().map(|lap| lap[job]).collect();
        times.sort();
        times[rounds / 2]
    })
}

pub fn report(measure: &str, time: Duration, baseline: Duration, target: f64) {
    let (time, baseline) = (time.as_secs_f64() * 1e3, baseline.as_secs_f64() * 1e3);
    let mark = if time / baseline > target { ", missed" } else { "" };
    println!(
        "| {measure} | {time:.1} ms | {baseline:.1} ms | {:.2} | {target}{mark} |",
        time / baseline
    );
}

/// In MiB, without its children, which `ru_maxrss` would include. Zero where there is no /proc.
pub fn peak_memory(mut command: Command) -> f64 {
    let mut child = command.spawn().unwrap();
    let mut peak_kib = 0.0;
    while child.try_wait().unwrap().is_none() {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let high_water = status.lines().find_map(|line| {
            line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok()
        });
        peak_kib = high_water.unwrap_or(peak_kib);
    }
    peak_kib / 1024.0
}

pub fn report_memory(measure: &str, mebibytes: f64) {
    report_memory_within(measure, mebibytes, 64.0);
}

pub fn report_memory_within(measure: &str, mebibytes: f64, target: f64) {
    let mark = if mebibytes > target { ", missed" } else { "" };
    println!("| {measure} | {mebibytes:.1} MiB | | | {target} MiB{mark} |");
}
