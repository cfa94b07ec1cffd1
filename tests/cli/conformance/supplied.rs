//! The function that the judge supplies, on First Bad Version.

use super::fixture::{Fixture, read};
use crate::support::{User, assert_mentions};
use serde::Deserialize;
use serde_json::json;
use std::collections::BTreeMap;

/// A language's table in tests/fixtures/languages/supplied.toml.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Samples {
    /// The body of a right solution, which calls `ASK`.
    search: String,
    /// Tries every version, and catches whatever the language lets it.
    scan: String,
    /// What to put for `ASK`, and a right file with `SEARCH` for that body.
    forms: Vec<(String, String)>,
}

pub fn supplied_function(language: &str, fixture: &Fixture) {
    let (user, samples) = (User::new(), &read::<BTreeMap<String, Samples>>("supplied")[language]);
    for (ask, form) in &samples.forms {
        let code = form.replace("SEARCH", &samples.search.replace("ASK", ask));
        let report = fixture.check(&user, &code);
        assert_eq!(
            (&report["card"], &report["verdict"], &report["warnings"]),
            (&json!("first-bad-version"), &json!("accepted"), &json!([])),
            "{code}\n{report:#}"
        );
    }

    let report = fixture.check(&user, &samples.scan);
    let failure = &report["failure"];
    assert_eq!(report["verdict"], "time_limit", "{report:#}");
    assert_mentions(failure["message"].as_str().unwrap(), &["`isBadVersion` was called too often"]);
    assert_eq!(failure["input"], json!({ "n": 1_000_000_000, "bad": 612_345_678 }));
    assert_eq!(failure["pitfall"], "one-at-a-time");

    for (bad, verdict) in [(1_000_000, "accepted"), (1_000_001, "time_limit")] {
        let input = json!({ "n": 2_000_000, "bad": bad }).to_string();
        assert_eq!(user.json(&["run", &fixture.file(), "--input", &input])["verdict"], verdict);
    }

    let started = user.json(&["start", "first-bad-version", "--lang", language]);
    let file = started["file"].as_str().unwrap();
    let starter = std::fs::read_to_string(user.path(file)).unwrap();
    assert_mentions(&starter, &["The judge supplies", "isBadVersion"]);
    assert_eq!(user.json(&["run", file])["verdict"], "runtime_error");
}
