//! A walkthrough on a terminal, one step to a key press.

use super::pen::{Focus, Marks, Pen};
use super::{INDENT, pictures, sentence};
use crate::kit::walk::Step;
use crate::sandbox::interrupt::{self, Interrupted};
use crate::ui::style::{FAINT, STRONG, clip_styled, paint};
use crate::ui::{Screen, output};
use anyhow::{Context, Result};
use console::{Key, Term};

/// The terminal's alternate screen, which is left on every way out.
struct AlternateScreen;

impl AlternateScreen {
    fn enter() -> Result<AlternateScreen> {
        output::stream(|out| out.write_all(b"\x1b[?1049h")).map(|()| AlternateScreen)
    }

    fn show(&self, screen: &Screen) -> Result<()> {
        output::stream(|out| out.write_all(b"\x1b[H\x1b[2J"))?;
        screen.print()
    }
}

impl Drop for AlternateScreen {
    fn drop(&mut self) {
        // A terminal that cannot be written to has nothing to restore.
        let _ = output::stream(|out| out.write_all(b"\x1b[?1049l"));
    }
}

/// `input` is written before the first step, and `answer` after the last.
pub fn step_through(
    title: &str,
    steps: &[Step],
    input: &dyn Fn(&mut Screen),
    answer: &dyn Fn(&mut Screen),
) -> Result<()> {
    let (terminal, alternate) = (Term::stdout(), AlternateScreen::enter()?);
    let (mut index, last) = (0, steps.len().saturating_sub(1));
    loop {
        let mut body = Screen::default();
        let place = paint(FAINT, format!("  ·  step {} of {}", index + 1, last + 1));
        body.wrapped(paint(STRONG, title) + &place);
        write_step(body.blank(), steps, index);
        if index == 0 {
            input(body.blank());
        }
        if index == last {
            answer(body.blank());
        }
        alternate.show(&framed(&body, steps, terminal.size().0.into()))?;
        // The terminal is raw only during this call.
        let key = terminal.read_key_raw();
        interrupt::check()?;
        index = match key.context("cannot read a key; leave out --step to print every step")? {
            Key::CtrlC => return Err(Interrupted.into()),
            Key::Char('q' | 'Q' | '\x04') | Key::Escape => return Ok(()),
            Key::Char(' ' | 'n' | 'j' | 'l') | Key::Enter => (index + 1).min(last),
            Key::ArrowRight | Key::ArrowDown | Key::PageDown => (index + 1).min(last),
            Key::Char('b' | 'p' | 'k' | 'h') | Key::Backspace => index.saturating_sub(1),
            Key::ArrowLeft | Key::ArrowUp | Key::PageUp => index.saturating_sub(1),
            Key::Char('g') | Key::Home => 0,
            Key::Char('G') | Key::End => last,
            _ => index,
        };
    }
}

/// Every sentence gets the room of the longest, so that the pictures stay in place.
fn write_step(screen: &mut Screen, steps: &[Step], index: usize) {
    let Some(step) = steps.get(index) else { return };
    let width = screen.width();
    let tallest = steps.iter().map(|step| sentence(index, step, width).len()).max().unwrap_or(0);
    let mut lines = sentence(index, step, width);
    lines.resize(tallest + 1, String::new());
    let whole: Vec<_> = step.pictures.iter().map(|picture| (picture, Focus(None))).collect();
    lines.extend(
        pictures(&whole, Pen { marks: Marks::of(steps), room: width - INDENT }, false).lines,
    );
    lines.iter().fold(screen, Screen::line);
}

/// `body` above the legend and the keys, within `height` lines.
fn framed(body: &Screen, steps: &[Step], height: usize) -> Screen {
    let width = body.width();
    let mut footer = Screen::with_width(width);
    Marks::of(steps).write_legend(&mut footer, steps);
    footer.line(paint(FAINT, "  space next  ·  b back  ·  q quit"));
    let (mut lines, footer) = (body.lines(), footer.lines());
    let room = height.saturating_sub(footer.len() + 2).max(2);
    if lines.len() > room {
        lines.truncate(room - 1);
        lines.push(paint(FAINT, "    … a taller window shows the rest"));
    }
    let mut screen = Screen::with_width(width);
    lines.iter().fold(&mut screen, Screen::line).blank();
    footer.iter().fold(&mut screen, |screen, line| screen.line(clip_styled(line, width)));
    screen
}
