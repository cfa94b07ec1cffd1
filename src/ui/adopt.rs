//! What `adopt` found.

use super::steps::{MAKE_PLAN, SEE_QUEUE};
use super::style::{FAINT, GOOD, paint, plain};
use super::{Screen, failure, growth, known, words};
use crate::deck::Card;
use crate::judge::{CaseReport, Judgement, Submission, Verdict};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::path::PathBuf;

const MOST_REASONS: usize = 10;

pub struct JudgedFile<'a> {
    pub submission: Submission,
    pub card: &'a Card,
    pub judgement: Judgement,
}

pub struct SkippedFile {
    pub path: PathBuf,
    pub reason: SkipReason,
}

pub enum SkipReason {
    OtherLanguage,
    LinkToFolder,
    NoCard,
    Error(String),
}

pub struct AdoptReport<'a> {
    pub files: Vec<JudgedFile<'a>>,
    pub skipped: Vec<SkippedFile>,
    pub known: Vec<&'a str>,
    /// Cards with an accepted file that keep their schedule, as they have reviews.
    pub reviewed: Vec<&'a str>,
    pub has_plan: bool,
}

impl SkipReason {
    fn text(&self) -> &str {
        match self {
            SkipReason::OtherLanguage => "not in a language that drill judges",
            SkipReason::LinkToFolder => "a link to a folder; name it to have it judged",
            SkipReason::NoCard => "no function of a card in drill's deck",
            SkipReason::Error(message) => message,
        }
    }
}

impl AdoptReport<'_> {
    pub fn json(&self) -> Json {
        let file = |JudgedFile { submission, card, judgement }: &JudgedFile| {
            json!({
                "file": submission.source.name,
                "card": card.id,
                "verdict": judgement.verdict,
                "growth": judgement.growth.growth,
                "failure": judgement.failure.as_ref().map(|it| failure::json(card, it)),
            })
        };
        let skipped = |file: &SkippedFile| json!({ "file": file.path.to_string_lossy(), "reason": file.reason.text() });
        json!({
            "files": self.files.iter().map(file).collect::<Json>(),
            "known": self.known,
            "already_reviewed": self.reviewed,
            "skipped": self.skipped.iter().map(skipped).collect::<Json>(),
        })
    }

    pub fn screen(&self) -> Screen {
        let mut screen = Screen::default();
        let failed: Vec<(&JudgedFile, &CaseReport)> = self
            .files
            .iter()
            .filter_map(|file| Some((file, file.judgement.failure.as_ref()?)))
            .collect();
        failed.iter().for_each(|(file, report)| failed_file(&mut screen, file, report));
        let doubtful = self.slower_files(&mut screen);
        self.skipped_files(&mut screen);
        screen.blank().wrapped(match self.files.len() {
            0 => "No solution to a card of drill's was found.".to_owned(),
            files => format!(
                "{} judged: {}, {} not. {} marked as known.",
                words::count(files, "solution"),
                paint(GOOD, format!("{} accepted", files - failed.len())),
                failed.len(),
                words::count(self.known.len(), "card"),
            ),
        });
        if !self.reviewed.is_empty() {
            let cards = words::count(self.reviewed.len(), "card");
            screen.wrapped(format!("Reviewed already, so the schedule stays: {cards}."));
        }
        if !self.known.is_empty() {
            screen.wrapped(paint(FAINT, known::SPOT_CHECKS));
        }
        let again = failed.first().map(|(file, _)| {
            let path = shlex::try_quote(&file.submission.source.name).unwrap_or_default();
            format!("drill adopt {path}")
        });
        let mut steps = vec![if self.has_plan { SEE_QUEUE } else { MAKE_PLAN }];
        steps.extend(again.as_deref().map(|command| (command, "when you have fixed it")));
        let undo = format!("drill known --undo {}", doubtful.join(" "));
        steps.extend((!doubtful.is_empty()).then_some((undo.as_str(), "learn the faster way")));
        screen.next(&steps);
        screen
    }

    /// Gives the cards that are known on the strength of such files alone.
    fn slower_files(&self, screen: &mut Screen) -> Vec<&str> {
        let slower = self.files.iter().filter_map(|it| Some((it, it.judgement.growth.slower()?)));
        for (index, (file, growth)) in slower.enumerate() {
            if index == 0 {
                screen.heading("Accepted, but too slow for an interview");
            }
            let name = &file.submission.source.name;
            screen.hanging("  - ", plain(format!("{name}: {}", growth::phrase(growth))));
        }
        let is_good = |JudgedFile { judgement, .. }: &JudgedFile| {
            judgement.verdict == Verdict::Accepted && judgement.growth.slower().is_none()
        };
        let has_good_file = |id: &str| self.files.iter().any(|it| it.card.id == id && is_good(it));
        self.known.iter().copied().filter(|id| !has_good_file(id)).collect()
    }

    fn skipped_files(&self, screen: &mut Screen) {
        let mut by_reason: BTreeMap<&str, Vec<&SkippedFile>> = BTreeMap::new();
        for file in &self.skipped {
            by_reason.entry(file.reason.text()).or_default().push(file);
        }
        let mut groups = Vec::from_iter(by_reason);
        groups.sort_by_key(|(_, files)| std::cmp::Reverse(files.len()));
        if !groups.is_empty() {
            screen.heading(format!("Skipped {}", words::count(self.skipped.len(), "file")));
        }
        for (reason, files) in groups.iter().take(MOST_REASONS) {
            let first = files[0].path.display().to_string();
            let text = match files.len() {
                1 if reason.contains(&first) => (*reason).to_owned(),
                1 => format!("{first}: {reason}"),
                count => format!("{first} and {} more: {reason}", count - 1),
            };
            screen.hanging("  - ", plain(text));
        }
        if groups.len() > MOST_REASONS {
            screen.line(paint(FAINT, "  … and more; --json lists them all"));
        }
    }
}

fn failed_file(screen: &mut Screen, file: &JudgedFile, report: &CaseReport) {
    let JudgedFile { submission, card, judgement } = file;
    screen.blank();
    let facts = [submission.source.name.clone()];
    failure::headline(screen, &failure::verdict(judgement.verdict), card, &facts);
    failure::message(screen, report, submission);
    if judgement.verdict != Verdict::CompileError {
        failure::case(screen, card, report);
    }
    failure::diagnosis(screen, card, report);
}
