use super::Context;
use crate::deck::Card;
use crate::trainer::Syllabus;
use crate::ui::known::KnownReport;
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::process::ExitCode;

const EXAMPLES: &str = "\
A known card is not offered as new. It comes back once, as a spot check, after a week or more.

Examples:
  drill known 1 15 coin-change
  drill known --topic trees --list blind-75
  drill known --undo 15";

/// Mark cards that you can already solve
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Known {
    /// Ids, numbers, titles or prefixes
    #[arg(value_name = "CARD", value_delimiter = ',')]
    cards: Vec<String>,
    /// Every card of this list
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// Every card of this topic; with --list, those that are in both
    #[arg(long)]
    topic: Option<String>,
    /// Take the mark back
    #[arg(long)]
    undo: bool,
}

impl Known {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let cards = self.chosen(context)?;
        let ids: Vec<&str> = cards.iter().map(|card| card.id.as_str()).collect();
        let now = context.now();
        let before = context.store.progress(now)?;
        let after = context.store.set_known(&ids, !self.undo, now)?;
        let report = match self.undo {
            true => KnownReport::Unmarked(
                cards.into_iter().filter(|it| before.is_known(&it.id)).collect(),
            ),
            false => {
                let (known, reviewed) = cards.into_iter().partition(|it| after.is_known(&it.id));
                KnownReport::Marked { known, reviewed }
            }
        };
        context.report(|| report.json(), || report.screen())?;
        Ok(ExitCode::SUCCESS)
    }

    fn chosen<'a>(&self, context: &'a Context) -> Result<Vec<&'a Card>> {
        let deck = context.deck();
        let queries = self.cards.iter().filter(|query| !query.trim().is_empty());
        let mut cards = queries.map(|query| deck.find(query)).collect::<Result<Vec<_>>>()?;
        if self.list.is_some() || self.topic.is_some() {
            let topics =
                self.topic.as_deref().map(|query| deck.topics_meant_by(query)).transpose()?;
            let listed = match self.list.as_deref().map(|name| context.list(name)).transpose()? {
                Some(list) => {
                    crate::ui::plan::warn_of_unmatched_lines(deck, &list);
                    Syllabus::new(deck, Some(list)).cards
                }
                None => deck.cards.iter().collect(),
            };
            let fits =
                |card: &&Card| topics.as_ref().is_none_or(|it| it.contains(card.topic.as_str()));
            cards.extend(listed.into_iter().filter(fits));
        }
        ensure!(
            !cards.is_empty(),
            "that names no card; give cards, --list or --topic. `drill list --state known` shows the marked ones"
        );
        let mut seen = HashSet::new();
        cards.retain(|card| seen.insert(&card.id));
        Ok(cards)
    }
}
