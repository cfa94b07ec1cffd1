//! The Markdown of statements, hints and lessons, for a terminal.

use super::screen::UNBROKEN_SPACE;
use super::style::{self, CODE, STRONG, paint};
use super::{Screen, wrapped_markdown};
use anstyle::Style;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

struct Writer<'a> {
    screen: &'a mut Screen,
    /// What goes before the next line: a bullet, or the indentation that stands for one.
    lead: String,
    margin: usize,
    /// The styled text of the paragraph so far.
    pending: String,
    styles: Vec<Style>,
    /// For each open list, the number of its next item; none for bullets.
    lists: Vec<Option<u64>>,
    /// The language and the text so far of the open code block.
    code_block: Option<(String, String)>,
}

impl Screen {
    pub fn markdown(&mut self, source: &str) -> &mut Screen {
        self.markdown_after("", source)
    }

    /// Markdown that hangs from a styled lead.
    pub fn markdown_after(&mut self, lead: &str, source: &str) -> &mut Screen {
        render(self, lead, source);
        self
    }
}

fn render(screen: &mut Screen, lead: &str, source: &str) {
    let margin = style::width(lead);
    let mut writer = Writer {
        screen,
        lead: lead.to_owned(),
        margin,
        pending: String::new(),
        styles: Vec::new(),
        lists: Vec::new(),
        code_block: None,
    };
    // The text of a section stands straight under its heading.
    let mut needs_gap = false;
    for event in Parser::new(&wrapped_markdown::rejoined(source)) {
        let starts_block = matches!(
            event,
            Event::Start(
                Tag::Paragraph
                    | Tag::Heading { .. }
                    | Tag::CodeBlock(_)
                    | Tag::List(_)
                    | Tag::HtmlBlock
            )
        );
        if starts_block && std::mem::replace(&mut needs_gap, true) && writer.lists.is_empty() {
            writer.screen.blank();
        }
        needs_gap &= !matches!(event, Event::End(TagEnd::Heading(_)));
        writer.take(event);
    }
    writer.flush();
}

impl Writer<'_> {
    fn take(&mut self, event: Event) {
        match event {
            Event::Text(text) if let Some((_, code)) = &mut self.code_block => *code += &text,
            // Text such as `Vec<T>` parses as HTML, and is meant as it is written.
            Event::Text(text) | Event::InlineHtml(text) => self.write(&text),
            Event::Html(line) => self.write(&line.replace('\n', " ")),
            Event::Code(code) if style::width(&code) <= self.screen.width() / 3 => {
                self.pending += &paint(CODE, code.replace(' ', UNBROKEN_SPACE))
            }
            Event::Code(code) => self.pending += &paint(CODE, code),
            Event::SoftBreak => self.pending.push(' '),
            Event::Start(Tag::Strong | Tag::Heading { .. }) => self.styles.push(STRONG),
            Event::Start(Tag::Emphasis) => self.styles.push(Style::new().italic()),
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => {
                self.styles.truncate(self.styles.len().saturating_sub(1))
            }
            Event::End(TagEnd::Heading(_)) => {
                self.styles.clear();
                self.flush();
            }
            Event::Start(Tag::CodeBlock(kind)) => {
                self.flush();
                let language = match &kind {
                    CodeBlockKind::Fenced(info) => info.split([' ', ',']).next().unwrap_or(""),
                    CodeBlockKind::Indented => "",
                };
                self.code_block = Some((language.to_owned(), String::new()));
            }
            Event::End(TagEnd::CodeBlock) => {
                let (language, code) = self.code_block.take().unwrap_or_default();
                self.screen.source_after(&" ".repeat(style::width(&self.lead)), &code, &language);
            }
            Event::Start(Tag::List(first)) => {
                self.flush();
                self.lists.push(first);
            }
            Event::Start(Tag::Item) => self.begin_item(),
            Event::End(TagEnd::List(_)) => {
                self.lists.pop();
                self.lead = " ".repeat(self.margin + 2 * self.lists.len());
            }
            Event::HardBreak | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::HtmlBlock) => {
                self.flush()
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str) {
        self.pending += &paint(self.styles.last().copied().unwrap_or_default(), text);
    }

    fn begin_item(&mut self) {
        let marker = match self.lists.last_mut() {
            Some(Some(number)) => format!("{}.", std::mem::replace(number, *number + 1)),
            _ => "-".to_owned(),
        };
        if !self.lead.trim().is_empty() {
            self.screen.line(&self.lead);
        }
        self.lead = format!("{}{marker} ", " ".repeat(self.margin + 2 * self.lists.len()));
    }

    fn flush(&mut self) {
        if !self.pending.is_empty() {
            self.screen.hanging(&self.lead, std::mem::take(&mut self.pending));
            self.lead = " ".repeat(style::width(&self.lead));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paragraphs_lists_and_code_keep_their_shape() {
        let source = "Return a **sorted**\n`Vec<T>` of List<T> items.\n\n1. first of the two steps to take\n   - inner\n2. second\n\n```\nlet  x;\n```\nDone.";
        let expected = "Return a sorted Vec<T> of\nList<T> items.\n\n  1. first of the two steps to\n     take\n    - inner\n  2. second\n\n    let  x;\n\nDone.\n";
        assert_eq!(Screen::with_width(30).markdown(source).unstyled(), expected);
    }

    #[test]
    fn text_hangs_from_its_lead() {
        assert_eq!(
            Screen::with_width(16).markdown_after("1/3 ", "one two three four\n\nfive").unstyled(),
            "1/3 one two\n    three four\n\n    five\n"
        );
    }
}
