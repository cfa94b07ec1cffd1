//! Code that may well be right, and that this machine cannot run. It gets no verdict.

use super::Job;
use crate::kit::Value;

/// The kind of reply by which a harness says so. Its detail is what [`Lack::read`] takes.
pub const REPLY_KIND: &str = "unsupported";

#[derive(Debug, thiserror::Error)]
#[error("{toolchain} cannot run {file}")]
pub struct Unsupported {
    pub lack: Lack,
    pub file: String,
    pub line: Option<usize>,
    /// The version in use.
    pub toolchain: String,
}

/// Each comes from a list of known names, so that no typo can pass for one.
#[derive(Debug)]
pub enum Lack {
    /// `needed` is the oldest toolchain that has the feature.
    Version {
        feature: String,
        needed: String,
    },
    Package {
        name: String,
        install_command: String,
    },
    /// Valid code that no version can run, in the toolchain's own words.
    Syntax {
        complaint: String,
    },
    /// One that LeetCode preloads, and that drill cannot use even if it is installed.
    Library {
        name: String,
        instead: String,
    },
    /// The runtime stops recursion early, at a depth that drill could not raise.
    RecursionDepth {
        needed: String,
    },
}

impl Lack {
    pub fn version(feature: impl Into<String>, needed: impl Into<String>) -> Lack {
        Lack::Version { feature: feature.into(), needed: needed.into() }
    }

    /// `["version", feature, needed]`, `["package", name, command]`, `["syntax", complaint]` or
    /// `["recursion", needed]`.
    pub fn read(detail: &Value) -> Option<Lack> {
        let words: Vec<&str> = detail.items().iter().filter_map(Value::as_str).collect();
        match words[..] {
            ["version", feature, needed] => Some(Lack::version(feature, needed)),
            ["package", name, command] => {
                Some(Lack::Package { name: name.into(), install_command: command.into() })
            }
            ["syntax", complaint] => Some(Lack::Syntax { complaint: complaint.into() }),
            ["recursion", needed] => Some(Lack::RecursionDepth { needed: needed.into() }),
            _ => None,
        }
    }
}

impl Job<'_> {
    pub fn unsupported(&self, lack: Lack, line: Option<usize>) -> anyhow::Error {
        let (file, toolchain) = (self.source.name.clone(), self.toolchain.version.clone());
        Unsupported { lack, file, line, toolchain }.into()
    }
}
