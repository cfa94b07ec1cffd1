use super::Context;
use crate::trainer::{Day, LONGEST_PLAN_DAYS, PLAN_MINUTES, Plan};
use crate::ui::plan::{PlanReport, warn_of_unmatched_lines};
use anyhow::{Result, anyhow, bail, ensure};
use chrono::{Days, Months, Weekday};
use std::process::ExitCode;

const EXAMPLES: &str = "\
With no flag it shows the plan. A flag changes its own part, and `none` removes that part.

Examples:
  drill plan --date 5w --minutes 90 --list blind-75
  drill plan --focus graphs --rest sat,sun
  drill plan --date 2027-02-08 --focus none
  drill plan --clear";

/// Set or show your plan for the interview, and whether you are on track
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct PlanCommand {
    /// The day of the interview: 2027-02-08, or a time from today such as 5w or 20d
    #[arg(long, allow_hyphen_values = true)]
    date: Option<String>,
    /// The time that you have each day [default: 90]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = super::number_in(PLAN_MINUTES))]
    minutes: Option<u32>,
    /// blind-75, grind-75, neetcode-150, or a list of your own [default: the whole deck]
    #[arg(long, value_name = "NAME")]
    list: Option<String>,
    /// Bring this topic forward; may be repeated
    #[arg(long, value_name = "TOPIC", value_delimiter = ',')]
    focus: Vec<String>,
    /// Weekdays with no practice, such as sat,sun
    #[arg(long, value_name = "DAYS", value_delimiter = ',')]
    rest: Vec<String>,
    /// Remove the plan, and return to the plain queue
    #[arg(long, conflicts_with_all = ["date", "minutes", "list", "focus", "rest"])]
    clear: bool,
}

impl PlanCommand {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let mut progress = context.store.progress(now)?;
        if self.clear {
            progress = context.store.set_plan(None, now)?;
        } else if self.changes_something() {
            let mut plan = progress.latest_plan().cloned().unwrap_or(Plan::new(now.day));
            plan.date = plan.date.filter(|date| *date >= now.day);
            let plan = self.apply(plan, context, now.day)?;
            progress = context.store.set_plan(Some(plan), now)?;
        }
        context.with_situation(&progress, now.day, |situation| {
            situation
                .syllabus
                .list
                .iter()
                .for_each(|list| warn_of_unmatched_lines(situation.deck, list));
            let planner = situation.planner();
            let report = PlanReport {
                situation,
                forecast: planner.as_ref().map(|planner| planner.forecast()),
                minutes_needed: planner.as_ref().and_then(|planner| planner.minutes_needed()),
                pace: planner.map(|planner| planner.pace).unwrap_or_default(),
            };
            context.report(|| report.json(), || report.screen())
        })?;
        Ok(ExitCode::SUCCESS)
    }

    fn changes_something(&self) -> bool {
        self.date.is_some()
            || self.minutes.is_some()
            || self.list.is_some()
            || !(self.focus.is_empty() && self.rest.is_empty())
    }

    fn apply(&self, mut plan: Plan, context: &Context, today: Day) -> Result<Plan> {
        if let Some(written) = &self.date {
            let date = is_given(&written).then(|| date(written, today)).transpose()?;
            if date != plan.date {
                (plan.date, plan.started) = (date, today);
            }
        }
        plan.minutes = self.minutes.unwrap_or(plan.minutes);
        if let Some(name) = &self.list {
            let list = is_given(&name).then(|| context.list(name)).transpose()?;
            plan.list = list.as_ref().map(|list| list.name.clone());
            let own = list.filter(|list| list.curator.is_none());
            plan.members = own.map(|list| list.members).unwrap_or_default();
        }
        if !self.focus.is_empty() {
            plan.focus.clear();
            for query in self.focus.iter().filter(is_given) {
                plan.focus
                    .extend(context.deck().topics_meant_by(query)?.into_iter().map(String::from));
            }
            plan.focus.sort();
            plan.focus.dedup();
        }
        if !self.rest.is_empty() {
            let days = self.rest.iter().filter(is_given).flat_map(|days| days.split_whitespace());
            plan.rest = days.map(weekday).collect::<Result<_>>()?;
            plan.rest.sort_by_key(Weekday::num_days_from_monday);
            plan.rest.dedup();
            ensure!(plan.rest.len() < 7, "every day would be a rest day; leave at least one out");
        }
        Ok(plan)
    }
}

fn is_given(value: &&String) -> bool {
    !value.trim().eq_ignore_ascii_case("none")
}

fn weekday(name: &str) -> Result<Weekday> {
    name.parse().map_err(|_| anyhow!("`{name}` is no weekday; write them like --rest sat,sun"))
}

fn date(written: &str, today: Day) -> Result<Day> {
    let text = written.trim().trim_start_matches('+').to_lowercase();
    let (number, unit) =
        text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
    let count = || number.parse::<u32>().ok();
    let date = match unit.trim() {
        "today" if number.is_empty() => Some(today),
        "tomorrow" if number.is_empty() => today.succ_opt(),
        "d" | "day" | "days" => {
            count().and_then(|days| today.checked_add_days(Days::new(days.into())))
        }
        "w" | "wk" | "week" | "weeks" => {
            count().and_then(|weeks| today.checked_add_days(Days::new(7 * u64::from(weeks))))
        }
        "m" | "mo" | "month" | "months" => {
            count().and_then(|months| today.checked_add_months(Months::new(months)))
        }
        // Only with the year first: 08/02/2027 is two different days.
        _ => text.replace(['/', '.'], "-").parse().ok().filter(|_| number.len() >= 4),
    };
    const ADVICE: &str = "give a day such as 2027-02-08, or a time from today such as 5w or 20d";
    match date.map(|date| (date, (date - today).num_days())) {
        None => bail!("`{written}` is no date; {ADVICE}"),
        Some((date, ..0)) => bail!("{date} is in the past, as today is {today}; {ADVICE}"),
        Some((date, 0)) => {
            bail!("{date} is today, which leaves no day to plan; `drill sheet` has your notes")
        }
        Some((date, 1..=LONGEST_PLAN_DAYS)) => Ok(date),
        Some((date, _)) => bail!(
            "{date} is more than two years away; check the year, or leave the date out to go at the plain queue's pace"
        ),
    }
}
