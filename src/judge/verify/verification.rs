//! What proving one card found.

use crate::deck::CardError;
use crate::judge::card_fault::CardFault;
use anyhow::Result;

#[derive(Debug)]
pub struct Verification {
    pub card: String,
    /// The number of fixed cases.
    pub cases: usize,
    /// How many right solutions, wrong solutions and starters were judged.
    pub solutions: usize,
    pub findings: Vec<CardFault>,
    /// What could not be proved because a toolchain is missing.
    pub skipped: Vec<String>,
}

impl Verification {
    pub fn new(card: String, findings: Vec<CardError>) -> Verification {
        let findings = findings.into_iter().map(CardFault::from).collect();
        Verification { card, cases: 0, solutions: 0, findings, skipped: Vec::new() }
    }

    /// Turns an error that is the card's fault into a finding. Any other error stays one.
    pub(super) fn note(&mut self, result: Result<()>) -> Result<()> {
        if let Err(error) = result {
            let fault = error.downcast::<CardError>().map(CardFault::from);
            self.findings.push(fault.or_else(anyhow::Error::downcast::<CardFault>)?);
        }
        Ok(())
    }
}
