//! Tells standard error how downloads are going: with a bar on a terminal, and otherwise with a line for each.

use std::io::Write;
use std::sync::Mutex;

use content::diagnostic::printable;
use exchange::sharing::DownloadProgress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// The bar goes when the listener is dropped.
pub fn listener() -> impl Fn(DownloadProgress) + Send + Sync {
    let shown = Mutex::new(None::<(String, ProgressBar)>);
    move |progress| {
        let Ok(mut shown) = shown.lock() else { return };
        let tell = |words: String| drop(writeln!(std::io::stderr(), "{}", printable(&words)));
        let DownloadProgress::Fetching { name, done, total } = progress else {
            *shown = None;
            return match progress {
                DownloadProgress::Waiting => tell("Waiting for another install to finish".into()),
                DownloadProgress::Retrying(reason) => tell(format!("Trying again: {reason}")),
                _ => {}
            };
        };
        if shown.as_ref().is_none_or(|(old, _)| *old != name) {
            *shown = None;
            tell(format!("Fetching {name}"));
            let template = if total.is_some() { "{bar:40} {bytes} of {total_bytes}, {eta} left" } else { "{bytes}" };
            let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            *shown = Some((name, bar.with_style(style).with_finish(ProgressFinish::AndClear)));
        }
        shown.iter().for_each(|(_, bar)| bar.set_position(done));
    }
}
