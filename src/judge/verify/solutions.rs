//! Puts a card's right solutions, wrong solutions and starter through the real judge.

use super::answers::is_whole_input_space;
use super::growth;
use super::verification::Verification;
use crate::deck::{self, Card, CardError, Code, Pitfall, input_to_json};
use crate::judge::card_fault::{CardFault, brief};
use crate::judge::cases::Case;
use crate::judge::check::judge;
use crate::judge::judgement::{CaseReport, Depth, Judgement};
use crate::judge::measure::should_be_slower;
use crate::judge::oracle::Oracle;
use crate::judge::program::Solution;
use crate::judge::reason::{Cause, Verdict};
use anyhow::{Result, anyhow};

struct SolutionVerifier<'p, 'card> {
    oracle: &'p mut Oracle<'card>,
    verification: &'p mut Verification,
}

pub fn check(oracle: &mut Oracle, cases: &[Case], verification: &mut Verification) -> Result<()> {
    let card = oracle.card;
    let mut verifier = SolutionVerifier { oracle, verification };
    let small: Vec<Case> =
        cases.iter().filter(|case| case.size <= card.brute_up_to).cloned().collect();
    let enough_small =
        if is_whole_input_space(card, cases) { (cases.len() / 2).min(10) } else { 10 };
    for code in card.code() {
        let proved = match code.file.split(['.', '/']).next() {
            Some("reference") => {
                verifier.right(code, cases).and_then(|()| verifier.starter(code, cases))
            }
            Some("right" | "slow") => verifier.right(code, cases),
            Some("brute") if small.len() < enough_small => Err(anyhow!(card.error(
                "brute_up_to",
                format!("fewer than {enough_small} cases are small enough for the brute force")
            ))),
            Some("brute") => verifier.right(code, &small),
            _ => Ok(()),
        };
        verifier.verification.note(proved)?;
    }
    for pitfall in card.pitfalls() {
        match card.variants(pitfall) {
            Ok(variants) => variants.iter().try_for_each(|variant| {
                let proved = verifier.wrong(pitfall, variant, cases);
                verifier.verification.note(proved)
            })?,
            Err(error) => verifier.verification.findings.push(error.into()),
        }
    }
    Ok(())
}

impl SolutionVerifier<'_, '_> {
    /// `None` when the language's toolchain is missing.
    fn judge(&mut self, code: &Code, cases: &[Case], depth: Depth) -> Result<Option<Judgement>> {
        let context = self.oracle.context;
        let (language, source) = context.source_of(code)?;
        if language.toolchain(context.cache).is_err() {
            self.verification.skipped.push(format!(
                "{} needs {}",
                code.file,
                language.info().title
            ));
            return Ok(None);
        }
        self.verification.solutions += 1;
        // Wrapping from the start saves a second build, and a verdict is the same either way.
        let loaded = Solution::load(context, language, &source, true)?;
        judge(self.oracle, cases, &[], loaded, depth).map(Some)
    }

    /// It must pass, and be called slower only if it is under `slow/`.
    fn right(&mut self, code: &Code, cases: &[Case]) -> Result<()> {
        let card = self.oracle.card;
        let depth = should_be_slower(code).map_or(Depth::Diagnose, |_| Depth::Growth);
        let (judged, mut measured) = (self.verification.solutions, Ok(()));
        for _ in 0..growth::TRIES {
            self.verification.solutions = judged;
            let Some(judgement) = self.judge(code, cases, depth)? else { return Ok(()) };
            if judgement.verdict != Verdict::Accepted {
                let line = judgement.failure.as_ref().and_then(CaseReport::line).unwrap_or(1);
                let error = card.error_in(&code.file, line, "should pass, but");
                return Err(fault(card, error, judgement.failure));
            }
            measured = growth::check_measured(card, code, &judgement.growth);
            if measured.is_ok() {
                break;
            }
        }
        measured
    }

    fn starter(&mut self, reference: &Code, cases: &[Case]) -> Result<()> {
        let card = self.oracle.card;
        let (language, _) = self.oracle.context.source_of(reference)?;
        let starter = Code {
            file: format!("starter.{}", language.extension()),
            text: language.starter(card),
        };
        match self.judge(&starter, cases, Depth::Diagnose)? {
            Some(judgement)
                if matches!(judgement.verdict, Verdict::Accepted | Verdict::CompileError) =>
            {
                let sentence = format!("{} should build and fail, but", starter.file);
                Err(fault(card, card.error("[function]", sentence), judgement.failure))
            }
            _ => Ok(()),
        }
    }

    fn wrong(&mut self, pitfall: &Pitfall, variant: &Code, cases: &[Case]) -> Result<()> {
        let Some(judgement) = self.judge(variant, cases, Depth::Diagnose)? else { return Ok(()) };
        let cause = judgement.failure.as_ref().and_then(|it| Some(&it.reason.as_ref()?.cause));
        let asks_too_often = matches!(cause, Some(Cause::TooManyCalls { .. }));
        let is_slow = pitfall.too_slow_at.is_some() || asks_too_often;
        let wanted = if is_slow { Verdict::TimeLimit } else { Verdict::WrongAnswer };
        let diagnosed = judgement.failure.as_ref().and_then(|failure| failure.pitfall.as_ref());
        let card = self.oracle.card;
        let error =
            |cause: &str| card.error_at_pitfall(pitfall, format!("{} {cause}", variant.file));
        Err(match diagnosed {
            _ if judgement.verdict != wanted => {
                fault(card, error(&format!("should get {wanted:?}, but")), judgement.failure)
            }
            Some(id) if *id == pitfall.id => return Ok(()),
            Some(id) => anyhow!(error(&format!("is diagnosed as `{id}`"))),
            None if asks_too_often => anyhow!(error(
                "is not diagnosed: it needs no `too_slow_at`, and must run out of calls on another case than the other pitfalls"
            )),
            None if wanted == Verdict::TimeLimit => {
                let cause = "is not diagnosed: it must run out of time within `too_slow_at` alone, after slowing down on a smaller case;";
                fault(card, error(cause), judgement.failure)
            }
            None => anyhow!(error(
                "is not diagnosed: it must be wrong on three fixed cases, crash on none, and differ from the other pitfalls"
            )),
        })
    }
}

/// Ends the error's sentence with what the solution did. With no failure, it was accepted.
pub fn fault(card: &Card, mut error: CardError, failure: Option<CaseReport>) -> anyhow::Error {
    let signature = &card.signature;
    let Some(failure) = failure else {
        error.cause += " it is accepted";
        return error.into();
    };
    error.cause += &format!(" it gets {:?}", failure.verdict());
    if let Some(input) = &failure.input {
        let (size, written) = (deck::input_size(signature, input), input_to_json(signature, input));
        error.cause += &format!(" at size {size} on {}", deck::brief(&written));
    }
    if let (Some(expected), Some(actual)) = (&failure.expected, &failure.actual) {
        error.cause += &format!(": expected {}, got {}", brief(expected), brief(actual));
        return error.into();
    }
    CardFault { error, reason: failure.reason }.into()
}
