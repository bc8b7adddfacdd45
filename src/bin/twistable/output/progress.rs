//! Progress bars, which show only on a terminal.

use std::{
    io::{self, IsTerminal},
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use twistable::{
    Metric,
    table::{Event, Progress},
};

use super::{remark, tables::note_unused};

/// Says on standard error what the table store is doing.
pub fn table_progress() -> Progress {
    let shown = Mutex::new(None::<ProgressBar>);
    Progress::new(move |event| {
        let mut bar = shown.lock().unwrap_or_else(PoisonError::into_inner);
        match (event, &*bar) {
            (Event::Building { name, fraction, .. }, Some(bar)) => {
                bar.set_message(name.to_owned());
                bar.set_position((fraction * bar.length().unwrap_or(0) as f64) as u64);
            }
            (Event::Finished, _) => bar.take().iter().for_each(ProgressBar::finish_and_clear),
            _ => remark(format_args!("note: {event}")),
        }
        if let Event::Starting { folder, bytes, .. } = event {
            note_unused(folder);
            let layout = "{bar:24.cyan/blue} {decimal_bytes} of {decimal_total_bytes}, {eta} left  {wide_msg}";
            *bar = Some(styled(ProgressBar::new(bytes), layout));
        }
    })
}

/// Says how far an optimal search has come, from the first length that took a moment.
pub fn depth_progress(metric: Metric) -> impl Fn(u32) + Send + Sync + 'static {
    const MOMENT: Duration = Duration::from_millis(30);
    let last = Mutex::new((u32::MAX, Instant::now()));
    move |length| {
        let mut last = last.lock().unwrap_or_else(PoisonError::into_inner);
        if length > last.0 && last.1.elapsed() > MOMENT && io::stderr().is_terminal() {
            remark(format_args!(
                "no solution is shorter than {length} {metric}s; searching that length"
            ));
        }
        *last = (length, Instant::now());
    }
}

/// Says each time that a search has found a shorter solution.
pub fn length_progress(metric: Metric) -> impl Fn(u32) + Send + Sync + 'static {
    move |length| {
        if io::stderr().is_terminal() {
            let plural = if length == 1 { "" } else { "s" };
            remark(format_args!("best so far: {length} {metric}{plural}"));
        }
    }
}

/// A bar over an input's bytes, or a spinner for a stream.
pub fn input_bar(bytes: Option<u64>) -> ProgressBar {
    match bytes {
        Some(bytes) => styled(ProgressBar::new(bytes), "{bar:24.cyan/blue} {msg}, {eta} left"),
        None => styled(ProgressBar::no_length(), "{spinner:.cyan} {msg} in {elapsed}"),
    }
}

fn styled(bar: ProgressBar, layout: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(layout).expect("the layout is well formed");
    bar.with_style(style.progress_chars("━╸─"))
}
