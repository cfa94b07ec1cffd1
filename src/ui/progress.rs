//! Signs of life on standard error. They show only on a terminal, and clear themselves when dropped.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

pub fn spinner(activity: &'static str) -> ProgressBar {
    let spinner =
        ProgressBar::new_spinner().with_message(activity).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(80));
    spinner
}

/// A line that can be rewritten in place. Off a terminal it is printed once, to standard output.
pub fn live_line(styled: String) -> anyhow::Result<ProgressBar> {
    let line =
        ProgressBar::no_length().with_style(style("{msg}")).with_finish(ProgressFinish::AndClear);
    if line.is_hidden() {
        super::Screen::default().line(&styled).print()?;
    }
    line.set_message(styled);
    Ok(line)
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar())
}

pub fn bar(steps: usize) -> ProgressBar {
    let style = style("{bar:24} {pos}/{len}  {wide_msg}");
    let bar =
        ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
