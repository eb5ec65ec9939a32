//! The progress bar of a long command. It is drawn on standard error, and only if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle, WeakProgressBar};
use std::sync::Mutex;
use std::time::Duration;

static LATEST: Mutex<Option<WeakProgressBar>> = Mutex::new(None);

/// Lets `print` write to the terminal without running into a bar.
pub fn make_way_for(print: impl FnOnce()) {
    match LATEST.lock().ok().and_then(|latest| latest.as_ref()?.upgrade()) {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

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
    if let Ok(mut latest) = LATEST.lock() {
        *latest = Some(bar.downgrade());
    }
    bar
}
