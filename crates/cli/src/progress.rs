//! The progress bar of a long command. It is drawn on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// A bar for `count` of `what`. Its clock runs during a long step, and dropping it clears it.
pub fn bar(count: usize, what: &'static str) -> ProgressBar {
    let template = "{bar:20} {pos}/{len} {prefix}, {elapsed}  {wide_msg}";
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = ProgressBar::new(count as u64)
        .with_style(style)
        .with_prefix(what)
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(250));
    }
    bar
}
