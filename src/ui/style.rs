//! Colours, and text made safe for a terminal. Colour never carries a meaning alone.

use anstyle::{AnsiColor, Style};
use std::fmt::Display;

pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const CAUTION: Style = AnsiColor::Yellow.on_default();
pub const CODE: Style = AnsiColor::Cyan.on_default();

/// One line of text in a style, escaped as by [`plain`].
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{}{style:#}", plain(text))
}

/// One line of text that cannot move the cursor, recolour the terminal or reorder what follows.
/// All text from a user or a card passes through here.
pub fn plain(text: impl Display) -> String {
    let mut safe = String::new();
    for letter in text.to_string().chars() {
        match letter {
            '\t' => safe.push_str("    "),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                safe.extend(letter.escape_unicode())
            }
            _ if letter.is_control() => safe.extend(letter.escape_default()),
            _ => safe.push(letter),
        }
    }
    safe
}

/// The columns that styled text takes.
pub fn width(styled: &str) -> usize {
    textwrap::core::display_width(styled)
}

pub fn widest(styled: &[String]) -> usize {
    styled.iter().map(|line| width(line)).max().unwrap_or(0)
}

pub fn padded(styled: &str, columns: usize) -> String {
    styled.to_owned() + &" ".repeat(columns.saturating_sub(width(styled)))
}

pub fn right_aligned(styled: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(styled))) + styled
}

/// Styled text that loses its style if it has to be cut.
pub fn clip_styled(styled: &str, columns: usize) -> String {
    match width(styled) > columns {
        true => clip(&anstream::adapter::strip_str(styled).to_string(), columns),
        false => styled.to_owned(),
    }
}

/// Unstyled text cut to `columns`, with an ellipsis where something is missing.
pub fn clip(text: &str, columns: usize) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |letter: &char| {
        used += unicode_width::UnicodeWidthChar::width(*letter).unwrap_or(0);
        used < columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_characters_become_visible() {
        assert_eq!(plain("a\x1b[2J\r\u{9b}\u{202e}é"), r"a\u{1b}[2J\r\u{9b}\u{202e}é");
    }

    #[test]
    fn widths_count_columns() {
        assert_eq!(width(&paint(GOOD, "日本")), 4);
        assert_eq!(clip("日本語", 5), "日本…");
        assert_eq!(clip("abc", 3), "abc");
    }
}
