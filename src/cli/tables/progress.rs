//! Notes and a progress bar for tables that are being built.

use std::sync::{Mutex, PoisonError};

use indicatif::{ProgressBar, ProgressStyle};
use twistable::table::{Event, Progress};

use super::count;
use crate::session::remark;

/// Says on standard error what the store is doing, with a bar if that is a terminal.
pub fn progress() -> Progress {
    let shown = Mutex::new(None::<ProgressBar>);
    Progress::new(move |event| {
        let mut bar = shown.lock().unwrap_or_else(PoisonError::into_inner);
        let note = |text: String| remark(format_args!("note: {text}"));
        match event {
            Event::Waiting { folder, .. } => note(format!(
                "waiting for another process that is building tables in {}",
                folder.display()
            )),
            Event::Repairing { path, fault, .. } => {
                note(format!("rebuilding {}: {fault}", path.display()));
            }
            Event::Starting { folder, tables, bytes, .. } => {
                note(format!("building {} in {}", count(tables, bytes), folder.display()));
                *bar = Some(new_bar(bytes));
            }
            Event::Building { name, fraction, .. } => {
                if let Some(bar) = &*bar {
                    bar.set_message(name.to_owned());
                    bar.set_position((fraction * bar.length().unwrap_or(0) as f64) as u64);
                }
            }
            Event::Finished => bar.take().iter().for_each(ProgressBar::finish_and_clear),
            _ => {}
        }
    })
}

fn new_bar(bytes: u64) -> ProgressBar {
    let layout =
        "{bar:24.cyan/blue} {decimal_bytes} of {decimal_total_bytes}, {eta} left  {wide_msg}";
    let style = ProgressStyle::with_template(layout).expect("the layout is well formed");
    ProgressBar::new(bytes).with_style(style.progress_chars("━╸─"))
}
