use super::Context;
use crate::trainer::{MultipleChoice, QuizAnswer, QuizCard};
use crate::ui::quiz::{QuizReport, Reply};
use crate::ui::{self, Screen};
use anyhow::{Result, ensure};
use std::io::{self, BufRead, IsTerminal};
use std::process::ExitCode;

const EXAMPLES: &str = "\
Answer with a choice's number, with ? if you do not know, or with q to stop. Each answer is kept at once.
A quiz changes no schedule, and does not count for your streak.

Examples:
  drill quiz
  drill quiz -n 10
  drill quiz --json </dev/null               See the questions
  printf '2\\n4\\n' | drill quiz -n 1 --json   Answer them";

/// Read a statement, and name its technique and best time: a minute a problem
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Quiz {
    /// How many problems to ask about
    #[arg(short = 'n', long, value_name = "N", default_value = "5", allow_negative_numbers = true, value_parser = super::number_in(1..=1000))]
    problems: u32,
}

impl Quiz {
    pub fn run(self, context: &Context) -> Result<ExitCode> {
        let now = context.now();
        let progress = context.store.progress(now)?;
        let cards =
            context.with_situation(&progress, now.day, |it| it.quiz(self.problems as usize));
        ensure!(
            !cards.is_empty(),
            "every problem is suspended, open or in today's queue, so there is none to ask about; \
             `drill list` shows them"
        );
        let mut report = QuizReport { deck: context.deck(), cards: &cards, answers: Vec::new() };
        // With --json nothing is shown before the end, so nobody at a terminal could answer.
        if !(context.json && io::stdin().is_terminal()) {
            ask_all(context, &mut report)?;
        }
        context.report(|| report.json(), || report.summary())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Records each answer as it is given, so that Ctrl-C loses none.
fn ask_all(context: &Context, report: &mut QuizReport) -> Result<()> {
    let show = |screen: Screen| if context.json { Ok(()) } else { screen.print() };
    for (index, asked @ QuizCard { card, questions, .. }) in report.cards.iter().enumerate() {
        show(report.statement(index)?)?;
        for question in questions {
            show(report.question(asked, question))?;
            let Some(answer) = read_answer(context, question)? else { return Ok(()) };
            context.store.record_quiz_answer(&card.id, answer.clone(), context.now())?;
            show(report.verdict(question, &answer))?;
            report.answers.push(answer);
        }
        if !context.json && index + 1 < report.cards.len() && !ui::quiz::wants_next_problem() {
            break;
        }
    }
    Ok(())
}

/// Nothing when the user stops, or the input ends.
fn read_answer(context: &Context, asked: &MultipleChoice) -> Result<Option<QuizAnswer>> {
    while !ui::reader_has_left() {
        if !context.json {
            ui::quiz::prompt(asked)?;
        }
        let Some(line) = io::stdin().lock().split(b'\n').next().transpose()? else { break };
        let chosen = match Reply::of(&String::from_utf8_lossy(&line), asked) {
            Some(Reply::Choice(choice)) => Some(choice),
            Some(Reply::DoNotKnow) => None,
            Some(Reply::Stop) => break,
            None => {
                ui::quiz::warn_of_bad_reply(asked);
                continue;
            }
        };
        let right = chosen == Some(asked.right);
        let chosen = chosen.map(str::to_owned);
        return Ok(Some(QuizAnswer { question: asked.question, chosen, right }));
    }
    Ok(None)
}
