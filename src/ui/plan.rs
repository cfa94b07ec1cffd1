//! A plan, and what it will cover.

use super::steps::{MAKE_PLAN, SEE_QUEUE};
use super::style::{BAD, CAUTION, FAINT, GOOD, STRONG, paint, plain};
use super::{Screen, words};
use crate::deck::{Card, CardList, Deck};
use crate::trainer::{Counts, Forecast, Pace, Plan, Situation, Syllabus};
use serde_json::{Value as Json, json};

const MOST_NAMED: usize = 8;

pub struct PlanReport<'a, 'b> {
    pub situation: Situation<'a, 'b>,
    /// `None` without a date.
    pub forecast: Option<Forecast<'a>>,
    pub minutes_needed: Option<u32>,
    pub pace: Pace,
}

impl PlanReport<'_, '_> {
    pub fn json(&self) -> Json {
        let mut document = json(self.situation, self.forecast.as_ref());
        document["minutes_needed"] = json!(self.minutes_needed);
        document["pace"] = json!(self.pace);
        document
    }

    pub fn screen(&self) -> Screen {
        let (Situation { syllabus, .. }, mut screen) = (self.situation, Screen::default());
        let Some(plan) = self.situation.plan() else {
            screen.wrapped("There is no plan, so the queue follows your daily limits.");
            screen.next(&[MAKE_PLAN, SEE_QUEUE]);
            return screen;
        };
        for (label, text) in self.facts(plan) {
            screen.hanging(&paint(FAINT, format!("{label:11}")), text);
        }
        let Some(forecast) = &self.forecast else {
            screen
                .blank()
                .wrapped("With no date, the queue follows your daily limits, not the minutes.");
            screen.next(&[SEE_QUEUE, ("drill plan --date 5w", "fit each day to your minutes")]);
            return screen;
        };
        screen.blank().wrapped(outlook(self.situation, forecast));
        if !forecast.is_on_track() {
            screen
                .hanging(&paint(FAINT, "Left out: "), some_titles(&forecast.left_out, MOST_NAMED));
        }
        if let Some(warning) = missing_cards(syllabus) {
            screen.wrapped(warning);
        }
        match self.minutes_needed.filter(|_| !forecast.is_on_track()) {
            Some(minutes) if crate::trainer::PLAN_MINUTES.contains(&minutes) => screen.next(&[
                (&format!("drill plan --minutes {minutes}"), "fit them all"),
                ("drill known CARD...", "skip what you can already solve"),
                ("drill today", "go on with the most important ones"),
            ]),
            _ => screen.next(&[SEE_QUEUE]),
        };
        screen
    }

    fn facts(&self, plan: &Plan) -> Vec<(&'static str, String)> {
        let Situation { syllabus, today, .. } = self.situation;
        let mut facts = Vec::new();
        facts.extend(plan.date.map(|date| {
            (
                "Interview",
                format!(
                    "{}, {}",
                    paint(STRONG, words::date(date, today)),
                    words::distance(date, today)
                ),
            )
        }));
        let credit = syllabus.list.as_ref().and_then(|list| list.curator.as_ref());
        let credit =
            credit.map(|curator| paint(FAINT, format!(", by {curator}"))).unwrap_or_default();
        facts.push(("Cards", format!("{}{credit}", plain(title(syllabus)))));
        let rest: Vec<String> = plan.rest.iter().map(ToString::to_string).collect();
        let rest =
            if rest.is_empty() { String::new() } else { format!("; rest on {}", rest.join(", ")) };
        facts.push(("Time", format!("{} min a day{rest}", plan.minutes)));
        facts.extend((!plan.focus.is_empty()).then(|| ("Focus", plain(plan.focus.join(", ")))));
        let paces = [(self.pace.new_percent, "new cards"), (self.pace.review_percent, "reviews")];
        let paces: Vec<String> = (paces.iter())
            .filter_map(|(percent, cards)| {
                Some(format!("{}% of the target on {cards}", (*percent)?))
            })
            .collect();
        facts.extend((!paces.is_empty()).then(|| ("Your pace", paces.join("; "))));
        let final_days = plan.final_days_from().filter(|from| Some(*from) != plan.date);
        facts.extend(final_days.map(|from| {
            ("Last days", format!("from {}, only your weakest cards", words::date(from, today)))
        }));
        facts
    }
}

/// Without a date there is no forecast, and nothing is left out.
pub(super) fn json(situation: Situation, forecast: Option<&Forecast>) -> Json {
    let (Situation { syllabus, progress, today, .. }, plan) = (situation, situation.plan());
    let active = || syllabus.cards.iter().filter(|card| !progress.is_suspended(&card.id));
    let left_out = forecast.into_iter().flat_map(|forecast| &forecast.left_out);
    let rest = plan.into_iter().flat_map(|plan| &plan.rest);
    json!({
        "date": plan.and_then(|plan| plan.date),
        "days_left": plan.and_then(|plan| plan.days_left(today)),
        "minutes_per_day": plan.map(|plan| plan.minutes),
        "list": plan.and_then(|plan| plan.list.as_ref()),
        "total": active().count(),
        "seen": active().filter(|card| progress.is_seen(&card.id)).count(),
        "planned": forecast.map_or(active().count(), Forecast::planned),
        "left_out": left_out.map(|card| card.id.as_str()).collect::<Json>(),
        "on_track": forecast.map(Forecast::is_on_track),
        "missing": syllabus.missing,
        "focus": plan.map_or(&[][..], |plan| &plan.focus),
        "rest": rest.map(|day| day.to_string().to_lowercase()).collect::<Json>(),
        "all_seen_on": forecast.and_then(|forecast| forecast.all_seen_on),
    })
}

pub(super) fn title<'a>(syllabus: &'a Syllabus) -> &'a str {
    syllabus.list.as_ref().map_or("The whole deck", |list| &list.title)
}

/// Whether the plan is on track, with what being seen does not prove.
pub(super) fn outlook(situation: Situation, forecast: &Forecast) -> String {
    let Forecast { total, seen, left_out, all_seen_on } = forecast;
    let label = match situation.syllabus.missing {
        _ if !forecast.is_on_track() => paint(BAD, "Not on track:"),
        0 => paint(GOOD, "On track:"),
        _ => paint(CAUTION, "On track for part of the list:"),
    };
    let rest = match all_seen_on {
        Some(day) => format!(", and the rest fit by {}", words::date(*day, situation.today)),
        None if seen == total => String::new(),
        None => format!(", and {} will not fit", left_out.len()),
    };
    let doubts = match gaps(&situation.counts(), 0).join(", ") {
        none if none.is_empty() => none,
        some => format!(" Of those seen: {some}."),
    };
    format!("{label} {seen} of {} seen{rest}.{doubts}", words::count(*total, "card"))
}

/// What keeps cards from counting as solved, such as "2 failed last time".
pub(super) fn gaps(counts: &Counts, unseen: usize) -> Vec<String> {
    let gaps = [
        (counts.lapsed, "failed last time"),
        (counts.known, "marked known but not checked"),
        (unseen, "unseen"),
    ];
    let gaps = gaps.iter().filter(|(count, _)| *count > 0);
    gaps.map(|(count, what)| format!("{count} {what}")).collect()
}

/// "Two Sum, 3Sum, and 5 more".
pub(super) fn some_titles(cards: &[&Card], most: usize) -> String {
    let titles = cards.iter().take(most).map(|card| plain(&card.title));
    let more = (cards.len() > most).then(|| format!("and {} more", cards.len() - most));
    titles.chain(more).collect::<Vec<_>>().join(", ")
}

pub(super) fn missing_cards(syllabus: &Syllabus) -> Option<String> {
    let (missing, all) = (syllabus.missing, syllabus.missing + syllabus.cards.len());
    let verb = if missing == 1 { "is" } else { "are" };
    (missing > 0).then(|| {
        paint(CAUTION, format!("{missing} of the list's {all} problems {verb} not in drill's deck, and not counted."))
    })
}

pub fn warn_of_unmatched_lines(deck: &Deck, list: &CardList) {
    for line in list.unmatched.iter().take(MOST_NAMED) {
        let (file, text) = (line.file.display(), super::style::clip(&line.text, 60));
        let advice = line
            .nearest(deck)
            .map_or("fix the line, or make one with `drill add`".to_owned(), |id| {
                format!("did you mean `{id}`?")
            });
        super::warning(&format!("{file}:{}: no card is called `{text}`; {advice}", line.number));
    }
    if list.unmatched.len() > MOST_NAMED {
        super::warning(&format!("{} more lines name no card", list.unmatched.len() - MOST_NAMED));
    }
}
