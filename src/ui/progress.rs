//! Signs of life on standard error. They show only on a terminal, and clear themselves when dropped.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

pub fn spinner(activity: &'static str) -> ProgressBar {
    let spinner =
        ProgressBar::new_spinner().with_message(activity).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(80));
    spinner
}

pub fn bar(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:24} {pos}/{len}  {wide_msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar =
        ProgressBar::new(steps as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
