//! Markdown that was wrapped by hand can begin a line with the `+` or `-` of a formula, or with a
//! number that ends a sentence. A parser would start a list there.

/// `source`, with each such line joined to the one before it.
pub(super) fn rejoined(source: &str) -> String {
    let lines: Vec<&str> = source.lines().collect();
    let (mut joined, mut paragraph, mut is_fenced) = (String::new(), String::new(), false);
    for (index, line) in lines.iter().enumerate() {
        let text = line.trim_start();
        let is_fence = text.starts_with("```") || text.starts_with("~~~");
        is_fenced ^= is_fence;
        if !paragraph.is_empty() && !is_fenced && is_accident(&paragraph, &lines, index) {
            joined.pop();
            joined += &format!(" {text}\n");
        } else {
            joined += &format!("{line}\n");
            if marker(text).is_some() {
                paragraph.clear();
            }
        }
        let is_indented_code = paragraph.is_empty() && line.starts_with("    ");
        if is_fence || is_fenced || is_indented_code || text.is_empty() || text.starts_with('#') {
            paragraph.clear();
        } else {
            paragraph += text.trim_end();
        }
    }
    joined
}

/// The sign by which `text` would start a list item or a quote; `.` for a number.
fn marker(text: &str) -> Option<char> {
    let word = text.split(' ').next()?;
    let is_number = |digits: &str| digits.parse::<u32>().is_ok();
    match word {
        "+" | "-" | "*" | ">" | ">=" | ">>" => word.chars().next(),
        _ => word.strip_suffix(['.', ')']).is_some_and(is_number).then_some('.'),
    }
}

/// Whether the line at `index` has a marker only because `paragraph` was wrapped there.
fn is_accident(paragraph: &str, lines: &[&str], index: usize) -> bool {
    let Some(sign) = marker(lines[index].trim_start()) else { return false };
    if paragraph.matches('`').count() % 2 == 1 {
        return true;
    }
    let is_text = |line: &&&str| !line.trim().is_empty();
    let above = lines[..index].iter().rev().take_while(is_text);
    let mut block = above.chain(lines[index + 1..].iter().take_while(is_text));
    let has_sibling = sign != '+' && block.any(|line| marker(line.trim_start()) == Some(sign));
    let follows_item = marker(paragraph).is_some_and(|outer| outer == sign || sign == '-');
    !(paragraph.ends_with([':', '.', '?', '!']) || has_sibling || follows_item)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrapped_formula_stays_in_its_paragraph() {
        for source in [
            "So `bits[i & (i - 1)]\n+ 1`.\n",
            "The sum is n\n- 1, at most.\n",
            "It is a\n* b, or\nso.\n",
            "The count starts at\n1. Then it grows.\n",
            "Stop when left\n>= right.\n",
            "- an item of n\n+ 1 words\n",
        ] {
            assert_eq!(rejoined(source), source.replacen('\n', " ", 1));
        }
    }

    #[test]
    fn lists_and_code_are_left_alone() {
        for source in [
            "It has:\n- one\n",
            "Rules\n- one\n- two\n",
            "1. one\n   - inner\n2. two\n",
            "- one\n  goes on\n- two\n",
            "Text\n\n    a\n    + b\n",
            "```\na\n- b\n```\n",
            "## Steps\n1. one\n",
        ] {
            assert_eq!(rejoined(source), source);
        }
    }
}
