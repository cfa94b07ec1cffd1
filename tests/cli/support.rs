//! A user of drill, with a home and a clock of their own.

use chrono::{DateTime, FixedOffset, TimeDelta};
use serde_json::Value as Json;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::LazyLock;
use tempfile::TempDir;

/// A Monday.
pub const FIRST_MORNING: &str = "2027-01-04T09:00:00+01:00";

pub struct User {
    folder: TempDir,
    now: DateTime<FixedOffset>,
}

/// What one command did.
#[derive(Debug)]
pub struct Ran {
    /// None when a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// A file of this repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A file of a built-in card.
pub fn card_file(card: &str, file: &str) -> String {
    fs::read_to_string(repository("problems").join(card).join(file)).unwrap()
}

impl User {
    pub fn new() -> User {
        User { folder: TempDir::new().unwrap(), now: FIRST_MORNING.parse().unwrap() }
    }

    /// A path in the folder that commands run in. `home` there is DRILL_HOME.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// Writes a shell script that can be run.
    pub fn script(&self, name: &str, body: &str) {
        let path = self.write(name, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub fn configure(&self, toml: &str) {
        self.write("home/config.toml", toml);
    }

    pub fn set_clock(&mut self, rfc3339: &str) {
        self.now = rfc3339.parse().unwrap();
    }

    pub fn wait_minutes(&mut self, minutes: i64) {
        self.now += TimeDelta::minutes(minutes);
    }

    pub fn wait_days(&mut self, days: i64) {
        self.now += TimeDelta::days(days);
    }

    /// Any program, in this user's surroundings. All users share one build cache.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder.path()).stdin(Stdio::null()).env_remove("CLICOLOR_FORCE");
        command.env("DRILL_HOME", self.path("home")).env("DRILL_NOW", self.now.to_rfc3339());
        command.env("XDG_CACHE_HOME", Path::new(env!("CARGO_TARGET_TMPDIR")).join("cache"));
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_drill"));
        command.args(arguments);
        command
    }

    /// With only the programs in the user's own `bin` on the PATH.
    pub fn run_with_own_programs(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).env("PATH", self.path("bin")).output().unwrap().into()
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).output().unwrap().into()
    }

    /// The output of a command that must succeed.
    #[track_caller]
    pub fn text(&self, arguments: &[&str]) -> String {
        self.run(arguments).expect_code(0).stdout
    }

    /// The document that a command prints with `--json`, whether it exits with 0 or 1.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Json {
        self.run(&[arguments, &["--json"]].concat()).json()
    }

    /// The message of a command that must exit with 2 and print no result.
    #[track_caller]
    pub fn error(&self, arguments: &[&str]) -> String {
        let ran = self.run(arguments).expect_code(2);
        assert_eq!(ran.stdout, "");
        ran.stderr
    }
}

impl Ran {
    #[track_caller]
    pub fn expect_code(self, code: i32) -> Ran {
        assert_eq!(self.code, Some(code), "{}{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn json(&self) -> Json {
        match serde_json::from_str(&self.stdout) {
            Ok(document) => document,
            Err(error) => panic!("{error}: {self:?}"),
        }
    }
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is missing from:\n{text}");
    }
}

/// Says so past the test harness, which hides what a passing test prints.
pub fn skip(what: &str) {
    let _ =
        std::io::Write::write_all(&mut std::io::stderr(), format!("skipped: {what}\n").as_bytes());
}

/// Asked once, because it builds and runs a solution in every language.
pub static DOCTOR: LazyLock<Json> = LazyLock::new(|| User::new().json(&["doctor"]));

fn doctor_on(language: &str) -> &'static Json {
    let toolchains = DOCTOR["toolchains"].as_array().unwrap();
    toolchains.iter().find(|toolchain| toolchain["language"] == language).unwrap()
}

/// The real compiler or interpreter.
pub fn toolchain(language: &str) -> &'static str {
    doctor_on(language)["program"].as_str().unwrap()
}

/// Whether the language's toolchain comes before a version such as `1.88`.
pub fn is_older_than(language: &str, version: &str) -> bool {
    let numbers = |text: &str| -> Vec<u32> {
        text.split([' ', '.']).filter_map(|number| number.parse().ok()).collect()
    };
    numbers(doctor_on(language)["version"].as_str().unwrap()) < numbers(version)
}

/// Under CI a missing toolchain is a failure; elsewhere its tests are skipped.
pub fn has_toolchain(language: &str) -> bool {
    let found = doctor_on(language);
    let is_installed = found["program"].is_string();
    if !is_installed {
        assert!(std::env::var("CI").as_deref() != Ok("true"), "{}", found["error"]);
        skip(&format!("a {language} test: {}", found["error"]));
    }
    is_installed
}
