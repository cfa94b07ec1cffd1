//! A page of text, built line by line and printed at once.

use super::style::{self, CODE, FAINT, STRONG, paint};
use super::{Table, highlight, output, pager};
use anyhow::Result;
use std::fmt::Display;
use textwrap::{Options, WordSeparator, WordSplitter};

const USUAL_WIDTH: usize = 80;
const NARROWEST: usize = 30;
const WIDEST: usize = 100;
const CODE_INDENT: usize = 4;
/// Prints as a space at which no line is wrapped.
pub(super) const UNBROKEN_SPACE: &str = "\u{a0}";

/// A parameter called `styled` is printed as it is: build it with `paint` and `plain`.
/// All other text is escaped here.
pub struct Screen {
    text: String,
    width: usize,
    is_paged: bool,
}

impl Default for Screen {
    /// As wide as the terminal, within what reads well.
    fn default() -> Screen {
        let terminal = terminal_size::terminal_size_of(std::io::stdout());
        Screen::with_width(
            terminal
                .map_or(USUAL_WIDTH, |(width, _)| usize::from(width.0).clamp(NARROWEST, WIDEST)),
        )
    }
}

impl Screen {
    pub fn with_width(width: usize) -> Screen {
        Screen { text: String::new(), width, is_paged: false }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn line(&mut self, styled: impl AsRef<str>) -> &mut Screen {
        self.text.push_str(styled.as_ref().trim_end());
        self.text.push('\n');
        self
    }

    /// One empty line, unless the page is empty or already ends with one.
    pub fn blank(&mut self) -> &mut Screen {
        if !self.text.is_empty() && !self.text.ends_with("\n\n") {
            self.text.push('\n');
        }
        self
    }

    pub fn heading(&mut self, title: impl Display) -> &mut Screen {
        self.blank().line(paint(STRONG, title))
    }

    pub fn wrapped(&mut self, styled: impl AsRef<str>) -> &mut Screen {
        self.hanging("", styled)
    }

    /// Wrapped text after a styled lead, such as a bullet, with later lines indented to match.
    pub fn hanging(&mut self, lead: &str, styled: impl AsRef<str>) -> &mut Screen {
        self.fold(lead, &" ".repeat(style::width(lead)), styled.as_ref())
    }

    fn fold(&mut self, lead: &str, indent: &str, styled: &str) -> &mut Screen {
        // Paths and ids must stay whole, so that they can be copied.
        let whole_words = Options::new(self.width)
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        let options = whole_words
            .wrap_algorithm(textwrap::WrapAlgorithm::FirstFit)
            .initial_indent(lead)
            .subsequent_indent(indent);
        for line in textwrap::wrap(&with_whole_costs(styled), options) {
            self.line(line.replace(UNBROKEN_SPACE, " "));
        }
        self
    }

    /// Source code, indented and never wrapped. `language` is a name or a file extension, which
    /// chooses the colours.
    pub fn source(&mut self, code: &str, language: &str) -> &mut Screen {
        self.source_after("", code, language)
    }

    pub(super) fn source_after(&mut self, margin: &str, code: &str, language: &str) -> &mut Screen {
        let lines = highlight::lines(code.trim_end(), language);
        // The indent gives way before a line would run over the edge.
        let widest = lines.iter().map(|line| style::width(line)).max().unwrap_or(0);
        let indent = self.width.saturating_sub(widest).min(margin.len() + CODE_INDENT);
        lines.iter().fold(self, |screen, line| screen.line(" ".repeat(indent) + line))
    }

    pub fn table(&mut self, table: &Table) -> &mut Screen {
        for line in table.lines(self.width) {
            self.line(line);
        }
        self
    }

    /// The closing lines: commands to type, the likeliest first, each with what it does.
    pub fn next(&mut self, steps: &[(&str, &str)]) -> &mut Screen {
        self.blank();
        let room = self.width - "Next:   ".len();
        let on_one_line =
            steps.iter().filter(|step| style::width(step.0) + style::width(step.1) <= room);
        let widest = on_one_line.map(|(command, _)| style::width(command)).max().unwrap_or(0);
        for (index, (command, purpose)) in steps.iter().enumerate() {
            let label = if index == 0 { paint(STRONG, "Next:") } else { "  or:".to_owned() };
            let padded = widest.min(room.saturating_sub(style::width(purpose)));
            let lead = format!("{label} {}  ", paint(CODE, format!("{command:padded$}")));
            if style::width(&lead) + style::width(purpose) <= self.width {
                self.line(lead + &paint(FAINT, purpose));
            } else {
                self.line(format!("{label} {}", paint(CODE, command)))
                    .hanging("      ", paint(FAINT, purpose));
            }
        }
        self
    }

    pub fn next_owned(&mut self, steps: &[(String, String)]) -> &mut Screen {
        let borrowed = steps.iter().map(|(command, purpose)| (command.as_str(), purpose.as_str()));
        self.next(&borrowed.collect::<Vec<_>>())
    }

    /// The same screen, which goes through the pager if it is taller than the terminal.
    pub fn paged(self) -> Screen {
        Screen { is_paged: true, ..self }
    }

    pub fn print(&self) -> Result<()> {
        if self.is_paged { pager::page(&self.text) } else { output::print_styled(&self.text) }
    }

    /// Its styled lines.
    pub(super) fn lines(&self) -> Vec<String> {
        self.text.lines().map(str::to_owned).collect()
    }

    pub fn unstyled(&self) -> String {
        anstream::adapter::strip_str(&self.text).to_string()
    }
}

/// Keeps a cost such as O(n log n) on one line.
fn with_whole_costs(text: &str) -> String {
    const LONGEST: usize = 24;
    let mut parts = text.split("O(");
    let mut whole = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let end = part.find(')').filter(|end| *end <= LONGEST).unwrap_or(0);
        whole += &format!("O({}{}", part[..end].replace(' ', UNBROKEN_SPACE), &part[end..]);
    }
    whole
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cost_is_not_wrapped() {
        let mut screen = Screen::with_width(30);
        screen.wrapped("Sorting first takes O(n log n) time, and O(1 more");
        screen.wrapped("The whole of it takes O(n log n) time.");
        assert_eq!(screen.lines()[2..], ["The whole of it takes", "O(n log n) time."]);
    }
}
